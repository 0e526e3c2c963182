import { useEffect, useState } from 'react';
import { savingWords } from '../i18n/saving';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';
import { keepDraft, type Draft } from './draft';

export type { Draft };

const UNREADABLE = Symbol('unreadable');
const READING_MS = 8000;

/**
 * Unfinished work that is saved on the device at each change, where the connection has a store.
 * Null while it is read. Put a version in `key` and change it when the state's shape changes.
 */
export function useDraft<State extends object>(
  key: string,
  blank: () => State,
): Draft<State> | null {
  const { connection, navigation } = useRuntime();
  const { drafts } = connection;
  const t = useMessages(savingWords);
  const notify = useNotify();
  const [draft, setDraft] = useState<Draft<State> | null>(null);
  const open = useLatest((stored: unknown) => {
    if (stored !== UNREADABLE)
      return keepDraft({ ...blank(), ...(stored as Partial<State>) }, key, drafts);
    // There may be a draft under this key, which a blank one must not replace.
    notify('warning', t('draftNotKept'), READING_MS);
    return { ...keepDraft(blank(), '', undefined), key };
  });

  useEffect(() => {
    let wanted = true;
    let opened: ReturnType<typeof open> | undefined;
    void Promise.resolve(drafts?.read(key))
      .catch(() => UNREADABLE)
      .then((stored) => wanted && setDraft((opened = open(stored))));
    return () => {
      wanted = false;
      opened?.close();
    };
  }, [drafts, key, open]);

  const { guard } = navigation;
  useEffect(() => guard?.(() => draft?.saving.status === 'failed'), [guard, draft]);

  return draft?.key === key ? draft : null;
}
