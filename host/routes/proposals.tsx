import { onDemand } from '../../src/runtime';
import { ClipboardList, Package } from '../../src/ui/icons';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const load = () => import('../../widgets/profit-detail');
const ProtocolList = onDemand(load, 'ProtocolList');
const ProtocolScreen = onDemand(() => import('../screens/protocol'), 'ProtocolScreen');
const NewProtocol = onDemand(load, 'NewProtocol');
const NewProposal = onDemand(load, 'NewProposal');
const EditProposal = onDemand(load, 'EditProposal');
const ProductCatalogue = onDemand(load, 'ProductCatalogue');

const form = {
  title: title('title.protocol'),
  access: 'manageProfits',
  back: () => ({ to: 'proposals' }),
} satisfies Partial<Route>;

export const proposalRoutes: Route[] = [
  {
    path: '/profit-list',
    title: title('title.proposals'),
    access: 'viewProfits',
    client: true,
    menu: { intent: { to: 'proposals' }, icon: ClipboardList },
    render: ({ clientId }) => <ProtocolList clientId={clientId} />,
  },
  {
    ...form,
    path: '/profit-detail/:id',
    access: 'viewProfits',
    render: ({ param }) => (
      <ProtocolScreen profitId={param('id')} proposalId={param('proposalId') || undefined} />
    ),
  },
  {
    ...form,
    path: '/profit-form',
    client: true,
    render: ({ clientId, param }) => (
      <NewProtocol
        clientId={clientId}
        areaId={param('areaId')}
        name={param('name')}
        target={param('target')}
      />
    ),
  },
  {
    ...form,
    path: '/profit-form-update/:id',
    render: ({ param }) => <EditProposal proposalId={param('id')} />,
  },
  {
    ...form,
    path: '/profit-form-addVersion/:id',
    render: ({ param }) => <NewProposal protocolId={param('id')} basedOn={param('basedOn')} />,
  },
  {
    path: '/products',
    title: title('title.products'),
    access: 'manageProducts',
    menu: { intent: { to: 'products' }, icon: Package },
    render: () => <ProductCatalogue />,
  },
];
