import { isRecord } from '../../../contract/toolkit';
import { Refusal } from '../http/refusal';

/** The revision that an edit gives a locked row, unless it started from an older one. */
export function nextRevision(row: { revision: number }, base: number | undefined): number {
  if (base !== undefined && base !== row.revision) throw new Refusal('edit_conflict');
  return row.revision + 1;
}

/** Lists match in any order, and an object may have more fields than were read. */
function stillHolds(now: unknown, read: unknown): boolean {
  if (Array.isArray(read)) {
    return (
      Array.isArray(now) &&
      now.length === read.length &&
      now.every((item) => read.some((one) => stillHolds(item, one)))
    );
  }
  if (!isRecord(read)) return (now ?? null) === (read ?? null);
  return isRecord(now) && Object.keys(read).every((key) => stillHolds(now[key], read[key]));
}

/** For a locked record with no revision: refuses an edit whose `base` is no longer how it reads. */
export function checkBase<Base>(base: Base | undefined, record: NoInfer<Base>): void {
  if (base !== undefined && !stillHolds(record, base)) throw new Refusal('edit_conflict');
}
