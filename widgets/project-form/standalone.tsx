import type { ReactElement } from 'react';
import { listProjects } from '../../src/contract/advice/projects';
import { Loaded, onDemand, useQuery } from '../../src/runtime';
import { defineWidget } from '../../src/runtime/element/widget';
import { definition } from './definition';
import { ProjectForm } from './project-form';
import { ProjectList } from './project-list';

const ProjectDetail = onDemand(() => import('./project-detail'), 'ProjectDetail');

/** An empty form reads nothing by itself, so it would not notice a client that the token cannot see. */
function NewProject({ clientId }: { clientId: string }): ReactElement {
  const query = useQuery(listProjects, { clientId });
  return <Loaded query={query}>{() => <ProjectForm clientId={clientId} />}</Loaded>;
}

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
    'project-form': ({ projectId }, { clientId }) =>
      projectId ? <ProjectForm projectId={projectId} /> : <NewProject clientId={clientId} />,
  },
});
