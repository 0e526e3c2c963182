import { onDemand } from '../../src/runtime';
import { Microscope } from '../../src/ui/icons';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const load = () => import('../../widgets/project-form');
const ProjectList = onDemand(load, 'ProjectList');
const ProjectForm = onDemand(load, 'ProjectForm');
const ProjectScreen = onDemand(() => import('../screens/project'), 'ProjectScreen');

const form = {
  title: title('title.project'),
  access: 'manageProjects',
  back: () => ({ to: 'projects' }),
} satisfies Partial<Route>;

export const projectRoutes: Route[] = [
  {
    path: '/proyects-list',
    title: title('title.projects'),
    access: 'viewProjects',
    client: true,
    menu: { intent: { to: 'projects' }, icon: Microscope, hiddenFrom: 'ORG_USER' },
    render: ({ clientId }) => <ProjectList clientId={clientId} />,
  },
  {
    ...form,
    path: '/proyect-form',
    client: true,
    render: ({ clientId }) => <ProjectForm clientId={clientId} />,
  },
  {
    ...form,
    path: '/proyect-form/:id',
    render: ({ param }) => <ProjectForm projectId={param('id')} />,
  },
  {
    ...form,
    path: '/proyect-detail/:id',
    access: 'viewProjects',
    render: ({ param }) => <ProjectScreen projectId={param('id')} />,
  },
];
