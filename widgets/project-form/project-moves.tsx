import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { moveProject } from '../../src/contract/advice/project-edits';
import { getProjectOutcome } from '../../src/contract/advice/trials';
import { PROJECT_MOVES, PROJECT_STATUSES, type ProjectStatus } from '../../src/domain/projects';
import { trialWords } from '../../src/i18n/trials';
import { ConfirmAction, useAccess, useQuery, useSaveRecord } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { messages } from './messages';

/** The statuses that this user can take the project to. */
export function ProjectMoves({ project }: { project: Project }): ReactElement | null {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const { can } = useAccess();
  const [asked, setAsked] = useState<ProjectStatus | null>(null);
  const trial = useMessages(trialWords);
  const waiting = useQuery(getProjectOutcome, { projectId: project._id }).data?.outcome.waiting;
  const offered = PROJECT_STATUSES.filter((status) => {
    const ability = PROJECT_MOVES[project.status][status];
    return ability !== undefined && can(ability);
  });

  const move = (status: ProjectStatus): Promise<void> =>
    save(moveProject, { projectId: project._id, status }, { done: t('updated') });

  return (
    <>
      {asked && (
        <ConfirmAction
          title={t(`move.${asked}`)}
          action={() => move(asked)}
          onClose={() => setAsked(null)}
        >
          {t('moveText', { status: t(`status.${asked}`) })}
          {asked === 'COMPLETED' &&
            ` ${t('freezeText')} ${waiting ? trial('waiting', { count: waiting }) : ''}`}
        </ConfirmAction>
      )}
      {offered.length > 0 && (
        <ActionBar>
          {offered.map((status) => (
            <Button
              key={status}
              variant={status === 'NEW' ? 'plain' : 'primary'}
              onClick={() => setAsked(status)}
            >
              {t(`move.${status}`)}
            </Button>
          ))}
        </ActionBar>
      )}
    </>
  );
}
