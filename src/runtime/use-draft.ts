import { useEffect, useState } from 'react';
import { savingWords } from '../i18n/saving';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { useLatest } from '../ui/use-latest';
import { useRuntime } from './context';
import { openDraft, type Draft, type DraftProblem, type OpenDraft } from './draft';
import { draftKey, type DraftKind } from './draft-kind';

export type { Draft };

const READING_MS = 8000;
const WARNINGS = {
  unreadable: 'draftNotKept',
  newer: 'draftNewer',
  damaged: 'draftDamaged',
} as const;

/**
 * Unfinished work that is saved on the device at each change, where the connection has a store.
 * Null while it is read. `subject` is the id of what it is about, such as its area.
 */
export function useDraft<State extends object>(
  kind: DraftKind<State>,
  subject: string,
): Draft<State> | null {
  const { connection, navigation } = useRuntime();
  const { drafts } = connection;
  const t = useMessages(savingWords);
  const notify = useNotify();
  const key = draftKey(kind, subject);
  const [opened, setOpened] = useState<{ key: string; draft: OpenDraft<State> } | null>(null);
  const warn = useLatest((problem: DraftProblem) =>
    notify('warning', t(WARNINGS[problem]), READING_MS),
  );

  useEffect(() => {
    let wanted = true;
    const opening = openDraft(kind, key, drafts);
    void opening.then(({ draft, problem }) => {
      if (wanted) setOpened({ key, draft });
      if (wanted && problem) warn(problem);
    });
    return () => {
      wanted = false;
      void opening.then(({ draft }) => draft.close());
    };
  }, [drafts, key, kind, warn]);

  // A phone may end a hidden page without asking, and stops its timers first.
  useEffect(() => {
    if (!opened) return;
    const { retry } = opened.draft;
    document.addEventListener('visibilitychange', retry);
    addEventListener('pagehide', retry);
    return () => {
      document.removeEventListener('visibilitychange', retry);
      removeEventListener('pagehide', retry);
    };
  }, [opened]);

  const { guard } = navigation;
  useEffect(() => guard?.(() => opened?.draft.saving.status === 'failed'), [guard, opened]);

  return opened?.key === key ? opened.draft : null;
}
