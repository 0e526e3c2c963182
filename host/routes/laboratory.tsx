import { onDemand } from '../../src/runtime';
import { FlaskConical, Microscope } from '../../src/ui/icons';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const load = () => import('../../widgets/laboratory');
const LabQueue = onDemand(load, 'LabQueue');
const Worksheet = onDemand(load, 'Worksheet');
const LabCatalogue = onDemand(load, 'LabCatalogue');

export const laboratoryRoutes: Route[] = [
  {
    path: '/lab',
    title: title('title.laboratory'),
    access: 'labWork',
    menu: { intent: { to: 'laboratory' }, icon: FlaskConical, order: 100 },
    render: () => <LabQueue />,
  },
  {
    path: '/lab/catalogue',
    title: title('title.labCatalogue'),
    access: 'labWork',
    menu: { intent: { to: 'lab-catalogue' }, icon: Microscope, order: 105 },
    render: () => <LabCatalogue />,
  },
  {
    path: '/lab/sample/:sampleId',
    title: title('title.worksheet'),
    access: 'labWork',
    back: () => ({ to: 'laboratory' }),
    render: ({ param }) => <Worksheet sampleId={param('sampleId')} />,
  },
];
