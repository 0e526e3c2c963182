import type { ReactElement } from 'react';
import { getProject } from '../../src/contract/advice/projects';
import { ProjectDetail } from '../../widgets/project-form';
import { FollowClient } from '../routing/follow-client';

export function ProjectScreen({ projectId }: { projectId: string }): ReactElement {
  return (
    <FollowClient
      call={getProject}
      input={{ projectId }}
      clientOf={({ project }) => project.client}
    >
      <ProjectDetail projectId={projectId} />
    </FollowClient>
  );
}
