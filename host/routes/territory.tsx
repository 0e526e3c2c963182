import { MapIcon } from '../../src/ui/icons';
import { messages } from '../messages';
import { screen, titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const AreaMap = screen(
  () => import('../../widgets/area-map'),
  (widget) => widget.AreaMap,
);
const AgronomicForm = screen(
  () => import('../../widgets/agronomic-form'),
  (widget) => widget.AgronomicForm,
);

export const territoryRoutes: Route[] = [
  {
    path: '/territory/:areaId?',
    title: title('title.territory'),
    access: 'viewFarm',
    client: true,
    continuity: 'territory',
    menu: { intent: { to: 'territory' }, icon: MapIcon, order: 20 },
    render: ({ clientId, param }) => (
      <AreaMap clientId={clientId} areaId={param('areaId') || undefined} />
    ),
  },
  {
    path: '/agronomic-management/:areaId',
    title: title('title.cropCycle'),
    access: 'fieldWork',
    client: true,
    back: ({ param }) => ({ to: 'territory', areaId: param('areaId') }),
    render: ({ param }) => <AgronomicForm areaId={param('areaId')} />,
  },
];
