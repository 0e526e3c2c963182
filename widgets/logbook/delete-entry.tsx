import { useState, type ReactElement } from 'react';
import { deleteLogEntry, type LogEntry } from '../../src/contract/farms/logbook';
import { ConfirmAction, useAccess, useRuntime, useSend } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { BarActions } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import type { EntryForm } from './use-entry-form';

export function DeleteEntry({
  entry,
  form,
}: {
  entry: LogEntry;
  form: EntryForm;
}): ReactElement | null {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const { account, can } = useAccess();
  const [asking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await send(deleteLogEntry, { id: entry._id });
    await form.discard();
    notify('good', t('deleted'));
    emit({ type: 'saved', kind: 'log-entry', id: entry._id });
    navigation.back({ to: 'logbook' });
  }

  if (account?.userId !== entry.author._id && !can('fieldWork')) return null;
  return (
    <>
      <BarActions>
        <IconButton icon={Trash2} label={t('delete')} onClick={() => setAsking(true)} />
      </BarActions>
      {asking && (
        <ConfirmAction
          title={t('deleteTitle')}
          confirmLabel={t('delete')}
          danger
          action={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
