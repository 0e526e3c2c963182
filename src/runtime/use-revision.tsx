import { useState, type ReactElement } from 'react';
import { reasonOf } from '../client/api-error';
import { savingWords } from '../i18n/saving';
import { Notice } from '../ui/feedback';
import { useMessages } from '../ui/language';

export interface Revision<Base> {
  /** To send with the edit. */
  base: Base | undefined;
  /** Wraps the call that saves. `useForm` does this for a form that is given the revision. */
  saving: <Reply>(call: Promise<Reply>) => Promise<Reply>;
  /** Someone else's save has just stopped this user's. */
  conflicted: boolean;
  /** To show in the form. It appears after a conflict. */
  notice: ReactElement | null;
  /** For a form that stays open: it now holds this revision, having saved it or taken it over. */
  rebase(base: Base): void;
}

const bringIntoView = (notice: HTMLElement | null): void =>
  notice?.scrollIntoView({ block: 'center' });

/**
 * Guards an edit against someone else's. The first save after theirs is refused and the user, whose
 * text stays, is told; saving again then replaces it knowingly. `latest` comes from a live query: it
 * is the record's `revision` or, where it has none, `baseFor` the call. Give `startedFrom` for an
 * edit that was begun earlier and restored from a draft.
 */
export function useRevision<Base>(latest: Base | undefined, startedFrom = latest): Revision<Base> {
  const t = useMessages(savingWords);
  const [held, setHeld] = useState(startedFrom);
  const [conflicted, setConflicted] = useState(false);
  return {
    base: conflicted ? latest : held,
    saving: (call) =>
      call.catch((error: unknown) => {
        if (reasonOf(error) === 'edit_conflict') setConflicted(true);
        throw error;
      }),
    conflicted,
    notice: conflicted ? (
      <div ref={bringIntoView}>
        <Notice tone="warning">{t('mergedTheirs')}</Notice>
      </div>
    ) : null,
    rebase(revision) {
      setHeld(revision);
      setConflicted(false);
    },
  };
}
