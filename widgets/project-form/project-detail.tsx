import type { ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { getProject } from '../../src/contract/advice/projects';
import { LinkButton, Loaded, useAccess, useQuery } from '../../src/runtime';
import { Pencil } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { DeleteProject } from './delete-project';
import { messages } from './messages';
import { PlannedRounds } from './planned-rounds';
import { ProjectFacts } from './project-facts';
import { ProjectMoves } from './project-moves';
import { ProjectOutcome } from './project-outcome';
import { SideSamples } from './side-samples';
import { ProjectBadge } from './status-badge';
import { ZoneMaps } from './zone-maps';

function Detail({ project }: { project: Project }): ReactElement {
  const t = useMessages(messages);
  const editable = useAccess().can('manageProjects') && project.status !== 'ACCEPTED';
  return (
    <Page>
      <div className="row apart wrap roomy">
        <div>
          <p className="muted small">{project.metagenomicId}</p>
          <h2 className="page-title">{project.projectName}</h2>
          <ProjectBadge status={project.status} />
        </div>
        {editable && (
          <div className="row">
            <LinkButton icon={Pencil} intent={{ to: 'project-form', projectId: project._id }}>
              {t('update')}
            </LinkButton>
            <DeleteProject project={project} />
          </div>
        )}
      </div>
      <ProjectOutcome project={project} />
      {project.variant === 'RASTER' && <ZoneMaps project={project} />}
      <PlannedRounds project={project} />
      <ProjectFacts project={project} editable={editable} />
      <SideSamples project={project} />
      <ProjectMoves project={project} />
    </Page>
  );
}

export function ProjectDetail({ projectId }: { projectId: string }): ReactElement {
  return (
    <Loaded query={useQuery(getProject, { projectId })}>
      {({ project }) => <Detail key={projectId} project={project} />}
    </Loaded>
  );
}
