import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { listProjects } from '../../src/contract/advice/projects';
import { common } from '../../src/i18n/common';
import { Link, LinkButton, PagedList, useAccess, usePages } from '../../src/runtime';
import { SearchField } from '../../src/ui/fields';
import { Microscope, Pencil, Plus, SearchX } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useDebounced } from '../../src/ui/use-debounced';
import { messages } from './messages';
import { ProjectBadge } from './status-badge';

function ProjectCard({ project }: { project: Project }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { _id: projectId, status } = project;
  return (
    <li className="card row" part="card">
      <div className="stack tight grow">
        <div>
          <Link className="card-link" intent={{ to: 'project', projectId }}>
            {project.projectName}
          </Link>
          <p className="muted small">
            {project.metagenomicId} · {t(`type.${project.type}`)} · {format.hectares(project.size)}
          </p>
        </div>
        <p>
          <ProjectBadge status={status} />
        </p>
      </div>
      {useAccess().can('manageProjects') && status !== 'ACCEPTED' && (
        <LinkButton
          variant="quiet"
          icon={Pencil}
          label={t('update')}
          intent={{ to: 'project-form', projectId }}
        />
      )}
    </li>
  );
}

export function ProjectList({ clientId }: { clientId: string }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const pages = usePages(
    listProjects,
    { clientId, search },
    { itemsOf: (reply) => reply.projects, firstPage: 1 },
  );
  const empty = search ? (
    <Empty icon={SearchX} title={c('noMatches')} />
  ) : (
    <Empty icon={Microscope} title={t('none')} text={t('noneText')} />
  );
  return (
    <Page>
      <SearchField label={t('search')} value={typed} onChange={setTyped} />
      <PagedList pages={pages} empty={empty} reach={1000}>
        {(project) => <ProjectCard key={project._id} project={project} />}
      </PagedList>
      {useAccess().can('manageProjects') && (
        <ActionBar>
          <LinkButton variant="primary" icon={Plus} intent={{ to: 'project-form' }}>
            {t('addProject')}
          </LinkButton>
        </ActionBar>
      )}
    </Page>
  );
}
