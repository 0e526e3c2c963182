import { useRef } from 'react';
import { ApiError, reasonOf } from '../client/api-error';
import { anyNumber, anyText, isRecord, leaf, optional, shape } from '../contract/toolkit';
import { newId } from '../domain/ids';
import { savingWords } from '../i18n/saving';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { formDraftKind, type FormDraftKind } from './draft-kind';
import type { InputSource } from './form-input';
import { isSame, mergeChanges } from './form-merge';
import { useForm, type FormOptions, type FormState } from './use-form';
import { UNSAVED } from './use-form-submit';
import { useKeptWork } from './use-kept-work';
import type { Revision } from './use-revision';

type Fields = Record<string, unknown>;

interface Kept {
  /** What was saved when `typed` was begun. */
  start: Fields;
  typed: Fields;
  /** The revision that the user had seen. */
  base?: number;
  id?: string;
}

interface Keeping {
  keptAs: [kind: FormDraftKind<Kept>, subject: string];
  revision?: Revision<number>;
  /** For a form with no `revision`, that of another record on which it rests. */
  restsOn?: Pick<Revision<number>, 'base' | 'rebase'>;
  /** The state that holds the id of the record that the form creates. */
  creates?: [id: string, setId: (id: string) => void];
}

const READING_MS = 10_000;

const fields = leaf<Fields>({ type: 'object' }, (value) =>
  isRecord(value) ? null : { reason: 'wrong_type' },
);

/** A form may gain or lose fields freely. If one changes its shape, give the kind an upgrade step. */
export function keptFormKind(name: string): FormDraftKind<Kept> {
  const kept = { start: fields, typed: fields, base: optional(anyNumber), id: optional(anyText) };
  return formDraftKind(name, shape(kept));
}

/**
 * A form whose unsaved changes come back after its page was ended. Its revision and its id come back
 * too, so a save meets the same conflict as it would have then, and creates nothing twice.
 */
export function useKeptForm<Values extends object, Input, Given>(
  options: Keeping & FormOptions<Values, Input> & InputSource<Values, Given, Input>,
): FormState<Values> {
  const { keptAs, revision, restsOn: seen = revision, creates: [id, setId] = [] } = options;
  const t = useMessages(savingWords);
  const notify = useNotify();
  /** The values that came back with an id, under which the ended page may have saved them. */
  const restored = useRef<Values | null>(null);

  async function onSubmit(input: Input, choice?: string): Promise<unknown> {
    try {
      return await options.onSubmit(input, choice);
    } catch (error) {
      if (!restored.current || reasonOf(error) !== 'already_exists') throw error;
      if (isSame(restored.current, values)) throw new ApiError('already_done');
      restored.current = null;
      setId?.(newId());
      notify('warning', t('savedBeforeEnding'), READING_MS);
      return UNSAVED;
    }
  }

  const form: FormState<Values> = useForm<Values, Input, Given>({ ...options, onSubmit });
  const { saved, values, changed, set } = form;

  function inPresentShape(kept: Fields): Values {
    const known = Object.entries(kept).filter(([key]) => key in saved);
    return { ...saved, ...Object.fromEntries(known) };
  }

  const work = { start: saved as Fields, typed: values as Fields, base: seen?.base, id };
  useKeptWork(...keptAs, changed ? work : null, (kept) => {
    const merged = mergeChanges(inPresentShape(kept.start), inPresentShape(kept.typed), saved);
    if (isSame(merged, saved)) return;
    set(merged);
    if (kept.id && kept.id !== id) {
      restored.current = merged;
      setId?.(kept.id);
    }
    if (kept.base === undefined || kept.base === seen?.base) return notify('info', t('restored'));
    seen?.rebase(kept.base);
    notify('warning', t('restoredOnNewer'), READING_MS);
  });
  return form;
}
