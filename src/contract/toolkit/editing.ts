import { recordOf } from '../../domain/records';
import { check } from './check';
import { anyNumber, id, number } from './fields';
import { accepting, anatomyOf, isRecord, optional, shape, type Fields, type Of } from './structs';

/** The `revision` that an edit started from. If the record has moved on, the edit is refused. */
export const baseRevision = optional(number(1, 2_000_000_000, { whole: true }));
export const revision = anyNumber;

/**
 * The `base` of an edit to a record with no `revision`: these fields of the record, as they were
 * read. If one of them has changed since, the edit is refused.
 */
export function baseOf<Whole, Key extends keyof Whole & string>(
  record: Of<Whole>,
  keys: readonly Key[],
): Of<Pick<Whole, Key> | undefined> {
  const fields = fieldsOf(record);
  return optional(shape(recordOf(keys, (key) => fields[key] as Of))) as Of<Pick<Whole, Key>>;
}

/** The part of a record that an edit by this call sends as its `base`. */
export function baseFor<Base>(
  { request }: { request: Of<{ base?: Base }> },
  record: NoInfer<Base> | undefined,
): Base | undefined {
  return check(fieldsOf(request).base as Of<Base>, record).value;
}

function fieldsOf(struct: Of): Fields {
  const anatomy = anatomyOf(struct);
  return anatomy.kind === 'shape' ? anatomy.fields : {};
}

/** An id, or the record that has it, as a form that holds whole records sends it. */
export const idOrRecord: Of<string> = accepting(id, (value) =>
  isRecord(value) ? value._id : value,
);

export function hasRepeats(values: readonly unknown[] = []): boolean {
  return new Set(values).size < values.length;
}
