import { useState, type ReactElement } from 'react';
import type { Project } from '../../src/contract/advice/project';
import { deleteProject } from '../../src/contract/advice/project-edits';
import { PROJECT_DELETERS } from '../../src/domain/projects';
import { ConfirmAction, useAccess, useNavigation, useSaveRecord } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export function DeleteProject({ project }: { project: Project }): ReactElement | null {
  const t = useMessages(messages);
  const save = useSaveRecord('project', project._id);
  const navigation = useNavigation();
  const { can } = useAccess();
  const [asking, setAsking] = useState(false);
  const ability = PROJECT_DELETERS[project.status];

  async function remove(): Promise<void> {
    await save(deleteProject, { projectId: project._id }, { done: t('deleted') });
    navigation.go({ to: 'projects' }, { replace: true });
  }

  if (!ability || !can(ability)) return null;
  return (
    <>
      <IconButton icon={Trash2} label={t('delete')} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmAction danger title={t('delete')} action={remove} onClose={() => setAsking(false)}>
          {t('deleteText', { name: project.projectName })}
        </ConfirmAction>
      )}
    </>
  );
}
