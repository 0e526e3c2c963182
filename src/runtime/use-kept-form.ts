import { useMemo, useRef, useState } from 'react';
import { ApiError, reasonOf } from '../client/api-error';
import { Unanswered } from '../client/sender';
import { newId } from '../domain/ids';
import { savingWords } from '../i18n/saving';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import type { InputSource } from './form-input';
import { isSame } from './form-merge';
import { keptFormKind, restoreForm, toKept } from './kept-form';
import { useForm, type FormOptions, type FormState } from './use-form';
import { UNSAVED } from './use-form-submit';
import { useKeptWork } from './use-kept-work';
import type { Revision } from './use-revision';

/**
 * The form's name, and the id of what it is about. A form may gain or lose fields freely, but needs a
 * new name if the inside of a list or an object changes its shape.
 */
export type KeptAs = [name: string, subject: string];

interface Keeping<Values> {
  keptAs: KeptAs;
  /** The fields that must never reach the device's storage. */
  secret?: readonly NoInfer<keyof Values & string>[];
  /** For a form with no `revision`, that of another record on which it rests. */
  restsOn?: Pick<Revision<unknown>, 'base' | 'rebase'>;
  /** The state that holds the id of the record that the form creates. */
  creates?: [id: string, setId: (id: string) => void];
  /**
   * In place of `creates`, the state that holds the idempotency key that it creates with. Never for a
   * call with a secret, which its key unseals.
   */
  sendsUnder?: [key: string, setKey: (key: string) => void];
}

const READING_MS = 10_000;
const SAVED_ALREADY = ['already_done', 'already_exists', 'key_reused'];

/**
 * A form whose unsaved changes come back after its page was ended. Its revision and its id come back
 * too, so a save meets the same conflict as it would have then, and creates nothing twice.
 */
export function useKeptForm<Values extends object, Input, Given>(
  options: Keeping<Values> & FormOptions<Values, Input> & InputSource<Values, Given, Input>,
): FormState<Values> {
  const { keptAs, secret, revision, restsOn: seen = revision, creates, sendsUnder } = options;
  const [id, setId] = creates ?? sendsUnder ?? [];
  const [name, subject] = keptAs;
  const kind = useMemo(() => keptFormKind(name), [name]);
  const t = useMessages(savingWords);
  const notify = useNotify();
  /** The values that came back with an id, under which the ended page may have saved them. */
  const restored = useRef<Values | null>(null);
  /** A save of this page's own got no answer. `useForm` finds out what became of it. */
  const isInDoubt = useRef(false);
  const [mayBeSaved, setMayBeSaved] = useState(false);

  /** Whether an ended page, or another tab with the same draft, has saved under this id. */
  function isSavedElsewhere(error: unknown): boolean {
    if (reasonOf(error) === 'already_exists') return restored.current !== null;
    if (error instanceof Unanswered) isInDoubt.current = true;
    if (reasonOf(error) !== 'key_reused') return false;
    const mayBeOwn = isInDoubt.current;
    isInDoubt.current = false;
    return !mayBeOwn;
  }

  async function onSubmit(input: Input, choice?: string): Promise<unknown> {
    setMayBeSaved(id !== undefined);
    try {
      const result = await options.onSubmit(input, choice);
      setMayBeSaved(result === UNSAVED && mayBeSaved);
      return result;
    } catch (error) {
      if (!(error instanceof Unanswered))
        setMayBeSaved(mayBeSaved && !SAVED_ALREADY.includes(reasonOf(error)));
      if (!setId || !isSavedElsewhere(error)) throw error;
      if (reasonOf(error) === 'already_exists' && isSame(restored.current, values))
        throw new ApiError('already_done');
      restored.current = null;
      setId(newId());
      notify('warning', t('savedBeforeEnding'), READING_MS);
      return UNSAVED;
    }
  }

  const form: FormState<Values> = useForm<Values, Input, Given>({ ...options, onSubmit });
  const { saved, values, set } = form;
  const now = { start: saved, typed: values, base: seen?.base, id, mayBeSaved };

  useKeptWork(kind, subject, toKept(now, secret), (kept) => {
    const { typed, base, createsUnder } = restoreForm(kept, now, secret);
    // A new record that was saved may have become the form's default, and still needs its id.
    if (!createsUnder && isSame(typed, saved)) return;
    set(typed);
    if (createsUnder) {
      if (creates) restored.current = typed;
      setId?.(createsUnder);
      setMayBeSaved(kept.mayBeSaved ?? false);
    }
    if (isSame(base, now.base))
      return createsUnder && kept.mayBeSaved
        ? notify('warning', t('restoredInDoubt'), READING_MS)
        : notify('info', t('restored'));
    seen?.rebase(base);
    notify('warning', t('restoredOnNewer'), READING_MS);
  });
  return form;
}
