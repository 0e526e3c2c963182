import { useEffect, useState } from 'react';
import { reasonOf } from '../client/api-error';
import { common } from '../i18n/common';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { createAttempts, type SavedEarlier } from './form-attempts';
import { isSame } from './form-merge';
import type { Revision } from './use-revision';

/** What `onSubmit` returns when it stopped to ask or to warn, so that the changes stay guarded. */
export const UNSAVED = Symbol('unsaved');

const READING_MS = 10_000;

export interface SubmitOptions<Values, Input> {
  /** A failure is reported and the values are kept. `choice` is what `submit` was given. */
  onSubmit: (input: Input, choice?: string) => Promise<unknown>;
  /** Guards an edit. After a conflict the form takes in the other person's changes from `initial`. */
  revision?: Revision<unknown>;
  /**
   * For a form that creates a record. Called in place of `onSubmit` when the record was created with
   * earlier values and the answer was lost. It updates the record, and then calls `finish`.
   */
  onCorrect?: (input: Input, earlier: SavedEarlier<Values>) => Promise<unknown>;
}

interface FormLink<Values> {
  /** The server holds these values. */
  onSaved: (values: Values) => void;
  /** Submits the form again. Undefined while it is busy. */
  resubmit: ((choice?: string) => void) | undefined;
}

interface Submitter<Values, Input> {
  send: (values: Values, input: Input, choice?: string) => Promise<unknown>;
  /** An edit has met the user's own earlier save, and waits for the record to be read again. */
  isCatchingUp: boolean;
}

/** Submits a form's checked input, and goes on sensibly after an earlier answer was lost. */
export function useFormSubmit<Values, Input>(
  { onSubmit, onCorrect, revision }: SubmitOptions<Values, Input>,
  { onSaved, resubmit }: FormLink<Values>,
): Submitter<Values, Input> {
  const c = useMessages(common);
  const notify = useNotify();
  const [attempts] = useState(createAttempts<Values>);
  const [behind, setBehind] = useState<{ base: unknown; choice?: string } | null>(null);

  useEffect(() => {
    if (!behind || !revision || !resubmit || isSame(behind.base, revision.base)) return;
    setBehind(null);
    revision.rebase(revision.base);
    resubmit(behind.choice);
  }, [behind, resubmit, revision]);

  async function editAgain(
    earlier: SavedEarlier<Values>,
    save: () => Promise<unknown>,
    choice?: string,
  ): Promise<unknown> {
    attempts.settle();
    onSaved(earlier.values);
    try {
      return await save();
    } catch (error) {
      if (reasonOf(error) !== 'edit_conflict') throw error;
      setBehind({ base: revision?.base, choice });
      return UNSAVED;
    }
  }

  async function goOn(input: Input, earlier: SavedEarlier<Values>): Promise<unknown> {
    if (onCorrect) return onCorrect(input, earlier);
    const result = await earlier.finish();
    notify('warning', c('savedEarlier'), READING_MS);
    return result;
  }

  async function send(values: Values, input: Input, choice?: string): Promise<unknown> {
    const save = () => revision?.saving(onSubmit(input, choice)) ?? onSubmit(input, choice);
    const outcome = await attempts.submit(values, save);
    if ('earlier' in outcome && revision?.base !== undefined)
      return editAgain(outcome.earlier, save, choice);
    const result = 'earlier' in outcome ? await goOn(input, outcome.earlier) : outcome.result;
    if (result !== UNSAVED) attempts.settle();
    return result;
  }
  return { send, isCatchingUp: behind !== null };
}
