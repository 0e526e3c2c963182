import { archiveArea } from '../../src/contract/farms/area-changes';
import { useAction, useRuntime, useSend } from '../../src/runtime';
import type { Action } from '../../src/runtime/use-action';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

/** Archives an area, or restores it. */
export function useArchive(id: string, archived: boolean, onDone?: () => void): Action<[]> {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  return useAction(async () => {
    await send(archiveArea, { id, archived });
    notify('good', t(archived ? 'archived' : 'restored'));
    emit({ type: 'saved', kind: 'area', id });
    onDone?.();
  });
}
