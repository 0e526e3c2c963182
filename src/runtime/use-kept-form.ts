import { anyText, isRecord, leaf, optional, shape } from '../contract/toolkit';
import { savingWords } from '../i18n/saving';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { formDraftKind, type FormDraftKind } from './draft-kind';
import { isSame, mergeChanges } from './form-merge';
import type { FormState } from './use-form';
import { useKeptWork } from './use-kept-work';

type Fields = Record<string, unknown>;

interface Kept {
  /** What was saved when `typed` was begun. */
  start: Fields;
  typed: Fields;
  id?: string;
}

const READING_MS = 10_000;

const fields = leaf<Fields>({ type: 'object' }, (value) =>
  isRecord(value) ? null : { reason: 'wrong_type' },
);

/** A form may gain or lose fields freely. If one changes its shape, give the kind an upgrade step. */
export function keptFormKind(name: string): FormDraftKind<Kept> {
  return formDraftKind(name, shape({ start: fields, typed: fields, id: optional(anyText) }));
}

/**
 * Brings a form's unsaved changes back after its page was ended, on top of what is saved by then.
 * A form that creates a record gives the state that holds its id, so that it cannot create it twice.
 */
export function useKeptForm<Values extends object>(
  kind: FormDraftKind<Kept>,
  subject: string,
  { saved, values, changed, set }: FormState<Values>,
  [id, setId]: [string, (id: string) => void] | [] = [],
): void {
  const t = useMessages(savingWords);
  const notify = useNotify();
  const work = changed ? { start: saved as Fields, typed: values as Fields, id } : null;

  function inPresentShape(kept: Fields): Values {
    const known = Object.entries(kept).filter(([key]) => key in saved);
    return { ...saved, ...Object.fromEntries(known) };
  }

  useKeptWork(kind, subject, work, (kept) => {
    const start = inPresentShape(kept.start);
    const merged = mergeChanges(start, inPresentShape(kept.typed), saved);
    if (isSame(merged, saved)) return;
    set(merged);
    if (kept.id) setId?.(kept.id);
    if (isSame(start, saved)) notify('info', t('restored'));
    else notify('warning', t('restoredOnNewer'), READING_MS);
  });
}
