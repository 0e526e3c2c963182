import { getSample } from '../../src/contract/sampling/samples';
import { onDemand } from '../../src/runtime';
import { MapPinOff, QrCode, TestTubeDiagonal } from '../../src/ui/icons';
import { messages } from '../messages';
import { FollowClient } from '../routing/follow-client';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const sampling = () => import('../../widgets/sampling');
const samples = () => import('../../widgets/sample-list');
const Sampling = onDemand(sampling, 'Sampling');
const Registration = onDemand(sampling, 'Registration');
const Visit = onDemand(sampling, 'Visit');
const Divide = onDemand(sampling, 'Divide');
const SampleList = onDemand(samples, 'SampleList');
const SampleDetail = onDemand(samples, 'SampleDetail');
const NewShipment = onDemand(samples, 'NewShipment');
const ShipmentList = onDemand(samples, 'ShipmentList');
const Kits = onDemand(() => import('../../widgets/kits'), 'Kits');

const toArea: Route['back'] = ({ param }) => ({ to: 'territory', areaId: param('areaId') });
const toSamples: Route['back'] = () => ({ to: 'samples' });

export const sampleRoutes: Route[] = [
  {
    path: '/samples',
    title: title('title.samples'),
    access: 'viewFarm',
    client: true,
    menu: { intent: { to: 'samples' }, icon: TestTubeDiagonal },
    render: ({ clientId, param }) => (
      <SampleList
        key={clientId}
        clientId={clientId}
        areaId={param('areaId') || undefined}
        fromArea={param('fromAreaDetail') === 'true'}
      />
    ),
  },
  {
    path: '/samples/:areaId',
    title: title('title.samples'),
    access: 'viewFarm',
    client: true,
    back: toArea,
    render: ({ param }) => <SampleList areaId={param('areaId')} />,
  },
  {
    path: '/sample-detail/:sampleId',
    title: title('title.sample'),
    access: 'viewFarm',
    back: toSamples,
    render: ({ param }) => (
      <FollowClient
        call={getSample}
        input={{ id: param('sampleId') }}
        clientOf={({ sample }) => sample.client._id}
      >
        <SampleDetail sampleId={param('sampleId')} />
      </FollowClient>
    ),
  },
  {
    path: '/sampling-end/:areaId',
    title: title('title.sampling'),
    access: 'fieldWork',
    client: true,
    back: toArea,
    render: ({ param }) => <Sampling areaId={param('areaId')} continued={param('continue')} />,
  },
  {
    path: '/visit/:areaId',
    title: title('title.visit'),
    access: 'fieldWork',
    client: true,
    back: toArea,
    render: ({ param }) => <Visit areaId={param('areaId')} />,
  },
  {
    path: '/parts/:areaId',
    title: title('title.divide'),
    access: 'fieldWork',
    client: true,
    back: ({ param }) => ({ to: 'visit', areaId: param('areaId') }),
    render: ({ param }) => <Divide areaId={param('areaId')} />,
  },
  {
    path: '/samples-not-geo',
    title: title('title.withoutArea'),
    access: 'fieldWork',
    client: true,
    menu: { intent: { to: 'sampling-without-area' }, icon: MapPinOff },
    render: ({ clientId }) => <Registration clientId={clientId} />,
  },
  {
    path: '/sample-guide',
    title: title('title.shipment'),
    access: 'fieldWork',
    back: toSamples,
    render: ({ param }) => (
      <NewShipment sampleIds={param('samples').split(',')} kitType={param('kitType')} />
    ),
  },
  {
    path: '/shipments',
    title: title('title.shipments'),
    access: 'viewFarm',
    client: true,
    back: toSamples,
    render: ({ clientId }) => <ShipmentList clientId={clientId} />,
  },
  {
    path: '/kits',
    title: title('title.kits'),
    access: 'manageKits',
    menu: { intent: { to: 'kits' }, icon: QrCode },
    render: () => <Kits />,
  },
];
