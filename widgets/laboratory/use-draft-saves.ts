import { useState } from 'react';
import { reasonOf } from '../../src/runtime';

export interface DraftSaves {
  /** To send with a save. */
  seen: number;
  /** Wraps the call that saves. */
  saving: (call: Promise<{ saves: number }>) => Promise<void>;
  /** A colleague's save has just stopped this user's. */
  conflicted: boolean;
  /** The form now holds the latest draft. */
  catchUp: () => void;
}

/**
 * Guards a form that stays open between saves. The first save after a colleague's is refused, and
 * the next replaces theirs knowingly. `latest` comes from the live worksheet.
 */
export function useDraftSaves(latest: number): DraftSaves {
  const [own, setOwn] = useState(latest);
  const [conflicted, setConflicted] = useState(false);

  function settle(saves: number): void {
    setOwn(saves);
    setConflicted(false);
  }

  return {
    seen: conflicted ? latest : own,
    saving: (call) =>
      call.then(
        ({ saves }) => settle(saves),
        (error: unknown) => {
          if (reasonOf(error) === 'edit_conflict') setConflicted(true);
          throw error;
        },
      ),
    conflicted,
    catchUp: () => settle(latest),
  };
}
