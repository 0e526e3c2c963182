import { onDemand } from '../../src/runtime';
import { MapIcon, NotebookPen } from '../../src/ui/icons';
import { AreaList, AreaMap } from '../../widgets/area-map';
import { messages } from '../messages';
import { titlesFrom, type Route, type ScreenInput } from '../routing/route';
import { LogEntryScreen } from './log-entry';

const title = titlesFrom(messages);
const AgronomicForm = onDemand(() => import('../../widgets/agronomic-form'), 'AgronomicForm');

const Logbook = onDemand(() => import('../../widgets/logbook'), 'Logbook');

const areaOf = ({ param }: ScreenInput): string | undefined => param('areaId') || undefined;

const logbook = {
  title: title('title.logbook'),
  access: 'viewFarm',
  client: true,
  render: (input) => <Logbook clientId={input.clientId} areaId={areaOf(input)} />,
} satisfies Partial<Route>;

/** The screens of one entry, between which its unsaved text and photos are kept. */
const logEntry = {
  title: title('title.logEntry'),
  access: 'writeLogbook',
  continuity: 'log-entry',
  back: (input) => ({ to: 'logbook', areaId: areaOf(input) }),
} satisfies Partial<Route>;

export const territoryRoutes: Route[] = [
  {
    ...logEntry,
    path: '/territory/addLogbook',
    render: ({ param }) => <LogEntryScreen param={param} view="photos" />,
  },
  {
    path: '/territory/:areaId?',
    title: title('title.territory'),
    access: 'viewFarm',
    client: true,
    continuity: 'territory',
    menu: { intent: { to: 'territory' }, icon: MapIcon },
    render: (input) => <AreaMap clientId={input.clientId} areaId={areaOf(input)} />,
  },
  {
    path: '/areasList',
    title: title('title.areas'),
    access: 'viewFarm',
    client: true,
    back: () => ({ to: 'territory' }),
    render: ({ clientId }) => <AreaList clientId={clientId} />,
  },
  {
    path: '/agronomic-management/:areaId',
    title: title('title.cropCycle'),
    access: 'fieldWork',
    client: true,
    back: ({ param }) => ({ to: 'territory', areaId: param('areaId') }),
    render: ({ param }) => <AgronomicForm areaId={param('areaId')} />,
  },
  {
    ...logbook,
    path: '/logbook',
    menu: { intent: { to: 'logbook' }, icon: NotebookPen },
  },
  {
    ...logbook,
    path: '/logbook/:areaId',
    back: (input) => ({ to: 'territory', areaId: areaOf(input) }),
  },
  {
    ...logEntry,
    path: '/detail-log/:entryId?',
    render: ({ param }) => <LogEntryScreen param={param} view="detail" />,
  },
  {
    ...logEntry,
    path: '/photoLogbook',
    title: title('title.logPhoto'),
    render: ({ param }) => <LogEntryScreen param={param} view="camera" />,
  },
];
