/** What is stored of a form whose page may be ended, and how it meets the record as it is later. */
import { anyText, flag, isRecord, leaf, optional, shape } from '../contract/toolkit';
import { formDraftKind, type FormDraftKind } from './draft-kind';
import { isSame, mergeChanges } from './form-merge';

type Fields = Record<string, unknown>;

interface Kept<Values = Fields> {
  /** What was saved when `typed` was begun. */
  start: Values;
  typed: Values;
  /** What the user had seen: the record's revision or, if it has none, its fields. */
  base?: unknown;
  id?: string;
  /** It was sent under its `id`, and no answer has come. */
  mayBeSaved?: boolean;
}

const fields = leaf<Fields>({ type: 'object' }, (value) =>
  isRecord(value) ? null : { reason: 'wrong_type' },
);
const anything = leaf<unknown>({}, () => null);

export function keptFormKind(name: string): FormDraftKind<Kept> {
  const kept = shape({
    start: fields,
    typed: fields,
    base: optional(anything),
    id: optional(anyText),
    mayBeSaved: optional(flag),
  });
  return formDraftKind(name, kept);
}

function only(values: object, isWanted: (key: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(values).filter(([key]) => isWanted(key)));
}

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'list' : typeof value);

/** The kept fields, less any that the form now holds as another type. A null tells no type. */
export function fieldsFitting(kept: Fields, form: object): Fields {
  const present: Fields = { ...form };
  return only(kept, (key) => {
    const [was, now] = [kept[key] ?? null, present[key] ?? null];
    return was === null || now === null || typeOf(was) === typeOf(now);
  });
}

/** The form without its secret fields. Null if nothing else has changed, and no save is in doubt. */
export function toKept(form: Kept<object>, secret: readonly string[] = []): Kept | null {
  const open = (values: object): Fields => only(values, (key) => !secret.includes(key));
  const [start, typed] = [open(form.start), open(form.typed)];
  if (isSame(start, typed) && !form.mayBeSaved) return null;
  return { ...form, start, typed, base: isRecord(form.base) ? open(form.base) : form.base };
}

/**
 * The kept changes on top of what is saved now, and the base that their save must be sent with. A new
 * record comes back whole, because a default that was accepted, such as today, may have moved since.
 */
export function restoreForm<Values extends object>(
  kept: Kept,
  { start: saved, base, id }: Kept<Values>,
  secret: readonly string[] = [],
): { typed: Values; base: unknown; createsUnder?: string } {
  const inPresentShape = (values: Fields): Values => ({
    ...saved,
    ...only(fieldsFitting(values, saved), (key) => key in saved),
  });
  // An edit has its record's id each time it is opened.
  const createsUnder = kept.id === id ? undefined : kept.id;
  const mine = inPresentShape(kept.typed);
  const typed = createsUnder ? mine : mergeChanges(inPresentShape(kept.start), mine, saved);
  if (!isRecord(kept.base) || !isRecord(base))
    return { typed, base: kept.base ?? base, createsUnder };
  // A secret field was not kept, so it starts from what is saved now.
  const seen = kept.base;
  const present = only(base, (key) => key in seen || secret.includes(key));
  return { typed, base: { ...present, ...seen }, createsUnder };
}
