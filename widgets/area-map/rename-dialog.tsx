import type { ReactElement } from 'react';
import { renameArea } from '../../src/contract/farms/area-changes';
import type { Area } from '../../src/contract/farms/areas';
import { baseFor } from '../../src/contract/toolkit';
import { useRevision, useRuntime, useSave } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { NameDialog } from './name-dialog';

export function RenameDialog({ area, onClose }: { area: Area; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const save = useSave();
  const { emit } = useRuntime();
  const revision = useRevision(baseFor(renameArea, area));
  const id = area._id;

  async function rename(name: string): Promise<void> {
    await save(renameArea, { id, name, base: revision.base }, { done: t('renamed') });
    emit({ type: 'saved', kind: 'area', id });
    onClose();
  }

  return (
    <NameDialog
      subject={id}
      title={t('rename')}
      name={area.name}
      revision={revision}
      onSave={rename}
      onClose={onClose}
    />
  );
}
