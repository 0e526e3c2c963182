import { messages } from '../messages';
import { screen, titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const Sampling = screen(
  () => import('../../widgets/sampling'),
  (widget) => widget.Sampling,
);

export const sampleRoutes: Route[] = [
  {
    path: '/sampling-end/:areaId',
    title: title('title.sampling'),
    access: 'fieldWork',
    client: true,
    back: ({ param }) => ({ to: 'territory', areaId: param('areaId') }),
    render: ({ param }) => <Sampling areaId={param('areaId')} />,
  },
];
