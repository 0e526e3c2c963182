import { onDemand } from '../../src/runtime';
import { defineWidget } from '../../src/runtime/element/widget';
import { definition } from './definition';
import { ProjectForm } from './project-form';
import { ProjectList } from './project-list';

const ProjectDetail = onDemand(
  () => import('./project-detail'),
  (module) => module.ProjectDetail,
);

export default defineWidget({
  definition,
  needsAccount: true,
  needsClient: ({ projectId }) => !projectId,
  start({ projectId, view, can }) {
    if (view !== 'overview' && can('manageProjects')) return { to: 'project-form', projectId };
    return projectId ? { to: 'project', projectId } : { to: 'projects' };
  },
  screens: {
    projects: (_intent, { clientId }) => clientId !== '' && <ProjectList clientId={clientId} />,
    project: ({ projectId }) => <ProjectDetail projectId={projectId} />,
    'project-form': ({ projectId }, { clientId }) => (
      <ProjectForm clientId={clientId} projectId={projectId} />
    ),
  },
});
