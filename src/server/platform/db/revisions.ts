import { Refusal } from '../http/refusal';

/** The revision that an edit gives a locked row, unless it started from an older one. */
export function nextRevision(row: { revision: number }, base: number | undefined): number {
  if (base !== undefined && base !== row.revision) throw new Refusal('edit_conflict');
  return row.revision + 1;
}
