import { getArea } from '../../src/contract/farms/areas';
import { onDemand } from '../../src/runtime';
import { ChartColumn, TextQuote, TriangleAlert } from '../../src/ui/icons';
import { messages } from '../messages';
import { FollowClient } from '../routing/follow-client';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const load = () => import('../../widgets/results-chart');
const AnalysisList = onDemand(load, 'AnalysisList');
const AreaAnalysisList = onDemand(load, 'AreaAnalysisList');
const ResultScreen = onDemand(() => import('../screens/result'), 'ResultScreen');
const AreaProfile = onDemand(() => import('../../widgets/area-profile'), 'AreaProfile');

const AttentionScreen = onDemand(() => import('../screens/attention'), 'AttentionScreen');
const AdviceTexts = onDemand(() => import('../../widgets/advice-texts'), 'AdviceTexts');

export const resultRoutes: Route[] = [
  {
    path: '/attention',
    title: title('title.attention'),
    access: 'viewResults',
    menu: { intent: { to: 'attention' }, icon: TriangleAlert },
    render: ({ param }) => <AttentionScreen param={param} />,
  },
  {
    path: '/advice-texts',
    title: title('title.adviceTexts'),
    access: 'writeAdvice',
    menu: { intent: { to: 'advice-texts' }, icon: TextQuote },
    render: () => <AdviceTexts />,
  },
  {
    path: '/analysis-list',
    title: title('title.results'),
    access: 'viewFarm',
    client: true,
    menu: { intent: { to: 'analyses' }, icon: ChartColumn },
    render: ({ clientId }) => <AnalysisList clientId={clientId} />,
  },
  {
    path: '/result-list/:areaId',
    title: title('title.results'),
    access: 'viewFarm',
    client: true,
    back: ({ param }) => ({ to: 'territory', areaId: param('areaId') }),
    render: ({ param }) => <AreaAnalysisList areaId={param('areaId')} />,
  },
  {
    path: '/result-detail/:folio',
    title: title('title.results'),
    access: 'signedIn',
    back: () => ({ to: 'home' }),
    render: ({ param }) => (
      <ResultScreen folio={param('folio')} sampleId={param('sampleId') || undefined} />
    ),
  },
  {
    path: '/area/:areaId',
    title: title('title.areaProfile'),
    access: 'signedIn',
    back: () => ({ to: 'home' }),
    render: ({ param }) => (
      <FollowClient
        call={getArea}
        input={{ id: param('areaId') }}
        clientOf={({ soilArea }) => soilArea.client}
      >
        <AreaProfile areaId={param('areaId')} />
      </FollowClient>
    ),
  },
];
