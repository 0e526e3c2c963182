import { anyNumber, id, number } from './fields';
import { accepting, isRecord, optional, type Of } from './structs';

/** The `revision` that an edit started from. If the record has moved on, the edit is refused. */
export const baseRevision = optional(number(1, 2_000_000_000, { whole: true }));
export const revision = anyNumber;

/** An id, or the record that has it, as a form that holds whole records sends it. */
export const idOrRecord: Of<string> = accepting(id, (value) =>
  isRecord(value) ? value._id : value,
);

export function hasRepeats(values: readonly unknown[] = []): boolean {
  return new Set(values).size < values.length;
}
