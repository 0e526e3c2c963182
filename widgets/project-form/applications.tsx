import { useState, type ReactElement } from 'react';
import type { Outcome } from '../../src/contract/advice/outcome';
import type { Project } from '../../src/contract/advice/project';
import { removeApplication } from '../../src/contract/advice/project-edits';
import type { Application } from '../../src/domain/applications';
import { isCompleted } from '../../src/domain/projects';
import { common } from '../../src/i18n/common';
import { ApplicationList } from '../../src/parts/outcome/application-list';
import { ConfirmAction, useAccess, useSaveRecord } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { Plus, Trash2 } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { ApplicationDialog, ConfirmPlanDialog } from './application-dialogs';
import { messages } from './messages';

type Own = Project['applications'][number];
type Open = { to: 'add' } | { to: 'confirm' | 'remove'; own: Own };

export function Applications({
  project,
  outcome,
}: {
  project: Project;
  outcome: Outcome;
}): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const save = useSaveRecord('project', project._id);
  const [open, setOpen] = useState<Open | null>(null);
  const close = (): void => setOpen(null);
  const editable = useAccess().can('manageProjects') && !isCompleted(project.status);
  const titleOf = ({ applicationDate, name }: Own): string =>
    `${format.day(applicationDate)} · ${name}`;

  const remove = ({ uuid: uuidToRemove }: Own): Promise<void> =>
    save(
      removeApplication,
      { projectId: project._id, uuidToRemove },
      { done: t('applicationRemoved') },
    );

  function actionsFor({ _id }: Application): ReactElement | null {
    const own = project.applications.find((one) => one._id === _id);
    if (!own || !editable) return null;
    return (
      <div className="row">
        {own.isPlan && (
          <Button onClick={() => setOpen({ to: 'confirm', own })}>{t('confirmPlan')}</Button>
        )}
        <IconButton
          icon={Trash2}
          label={c('remove', { name: titleOf(own) })}
          onClick={() => setOpen({ to: 'remove', own })}
        />
      </div>
    );
  }

  const adding = editable && (
    <Button icon={Plus} onClick={() => setOpen({ to: 'add' })}>
      {t('addApplication')}
    </Button>
  );
  return (
    <>
      <ApplicationList {...{ outcome, actionsFor }} aside={adding} />
      {open?.to === 'add' && <ApplicationDialog project={project} onClose={close} />}
      {open?.to === 'confirm' && (
        <ConfirmPlanDialog project={project} plan={open.own} onClose={close} />
      )}
      {open?.to === 'remove' && (
        <ConfirmAction
          danger
          title={t('removeApplication')}
          action={() => remove(open.own)}
          onClose={close}
        >
          {titleOf(open.own)}
        </ConfirmAction>
      )}
    </>
  );
}
