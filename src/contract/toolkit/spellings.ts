import { accepting, isRecord, type Of } from '.';

/** Lets a request give a field under other names as well. Its own name wins. */
export function alsoSpelt<T>(struct: Of<T>, spellings: Record<string, string[]>): Of<T> {
  return accepting(struct, (value) => {
    if (!isRecord(value)) return value;
    const respelt = { ...value };
    for (const [field, others] of Object.entries(spellings)) {
      for (const other of others) respelt[field] ??= value[other];
    }
    return respelt;
  });
}
