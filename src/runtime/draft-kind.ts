import { check, isRecord, nullable, shape, type Of } from '../contract/toolkit';

type Stored = Record<string, unknown>;
export type UpgradeStep = (older: Stored) => Stored;

/**
 * One kind of unfinished work, as it is stored on a phone. When its shape changes, add a step to
 * `upgrades`. Phones hold drafts of every earlier version, so never edit a step or the name.
 */
export interface DraftKind<State> {
  /** The start of its keys in the store. */
  name: string;
  struct: Of<State>;
  blank: () => State;
  /** The first step turns version 1 into version 2, and so on. */
  upgrades?: readonly UpgradeStep[];
}

export type FormDraftKind<Values> = DraftKind<{ values: Values | null }>;

/** The draft of a form. Its `values` are null until something has been changed. */
export function formDraftKind<Values>(name: string, values: Of<Values>): FormDraftKind<Values> {
  const struct = shape({ values: nullable(values) }) as Of<{ values: Values | null }>;
  return { name, struct, blank: () => ({ values: null }) };
}

export function draftKey({ name }: Pick<DraftKind<unknown>, 'name'>, subject: string): string {
  return `${name}.${subject}`;
}

export function toStored<State>({ upgrades = [] }: DraftKind<State>, state: object): Stored {
  return { ...state, version: upgrades.length + 1 };
}

export type Restored<State> =
  { state: State; fault?: undefined } | { state?: undefined; fault: 'newer' | 'damaged' };

/** The only way from the store to a screen: upgrades a draft, and then checks it. */
export function restoreDraft<State>(kind: DraftKind<State>, stored: unknown): Restored<State> {
  const { struct, blank, upgrades = [] } = kind;
  if (stored === undefined) return { state: blank() };
  if (!isRecord(stored)) return { fault: 'damaged' };
  // The first release wrote no version.
  const version = Number(stored.version ?? 1);
  if (version > upgrades.length + 1) return { fault: 'newer' };
  try {
    const upgraded = upgrades.slice(version - 1).reduce((draft, step) => step(draft), stored);
    const { value, faults } = check(struct, upgraded);
    return faults ? { fault: 'damaged' } : { state: value };
  } catch {
    // A step may rely on the shape that its version had.
    return { fault: 'damaged' };
  }
}
