import { archiveArea } from '../../src/contract/farms/area-changes';
import { useAction, useSaveRecord } from '../../src/runtime';
import type { Action } from '../../src/runtime/use-action';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** Archives an area, or restores it. */
export function useArchive(id: string, archived: boolean, onDone?: () => void): Action<[]> {
  const t = useMessages(messages);
  const save = useSaveRecord('area', id);
  return useAction(async () => {
    await save(archiveArea, { id, archived }, { done: t(archived ? 'archived' : 'restored') });
    onDone?.();
  });
}
