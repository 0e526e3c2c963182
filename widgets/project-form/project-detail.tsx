import type { ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { compareProject, getProject } from '../../src/contract/advice/projects';
import { LinkButton, Loaded, useAccess, useQuery } from '../../src/runtime';
import { Pencil } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Applications } from './applications';
import { Comparison } from './comparison';
import { DeleteProject } from './delete-project';
import { messages } from './messages';
import { ProjectFacts } from './project-facts';
import { ProjectMoves } from './project-moves';
import { SideSamples } from './side-samples';
import { ProjectBadge } from './status-badge';

function Findings({ project }: { project: Project }): ReactElement {
  return (
    <Loaded query={useQuery(compareProject, { projectId: project._id })}>
      {({ main, secondary }) => {
        const sides = [{ ...main, name: project.mainContrast.name }];
        if (project.isContrast) sides.push({ ...secondary, name: project.secondaryContrast.name });
        return (
          <>
            <Comparison sides={sides} />
            <div className="columns halves">
              {sides.map((side, index) => (
                <SideSamples key={index} side={side} />
              ))}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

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
      <ProjectFacts project={project} editable={editable} />
      <Applications project={project} editable={editable} />
      <Findings project={project} />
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
