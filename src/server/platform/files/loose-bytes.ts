/**
 * Rows share bytes that are the same, and a store cannot take part in a transaction. So bytes that
 * may have no row are noted in `loose_bytes`, where an upload and a removal meet before either
 * touches the store.
 */
import { and, eq, isNull, lt, notExists, or, sql } from 'drizzle-orm';
import type { Database } from '../db/database';
import { files, looseBytes } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import { Refusal } from '../http/refusal';
import type { Services } from '../services';

/** Outlasts any backup or upload that began while the bytes were still wanted. */
const LOOSE_FOR_MS = 7 * 86_400_000;
/** Far more than a store may take to answer. It ends by itself, in case the process is killed. */
const REMOVAL_MS = 15 * 60_000;
const RETRY_AFTER_S = 5;

const noteOne = statement((db, { key, since }: Slots<{ key: string; since: Date }>) =>
  db
    .insert(looseBytes)
    .values({ key, since })
    .onConflictDoUpdate({ target: looseBytes.key, set: { since: sql`excluded.since` } })
    .returning({ removingUntil: looseBytes.removingUntil }),
);

const dropNote = statement((db, { key }: Slots<{ key: string }>) =>
  db.delete(looseBytes).where(eq(looseBytes.key, key)),
);

/** Keeps bytes that are about to be stored from being removed for a week. Call it outside a transaction. */
export async function reserveBytes(unscoped: Database, key: string, now: Date): Promise<void> {
  const [note] = await noteOne(unscoped, { key, since: now });
  if (note?.removingUntil && note.removingUntil > now) {
    throw new Refusal('unavailable', { retryAfter: RETRY_AFTER_S });
  }
}

/** For the transaction that gives the bytes a row. */
export async function settleBytes(unscoped: Database, key: string): Promise<void> {
  await dropNote(unscoped, { key });
}

/** For the transaction that deletes rows which named these keys. */
export async function loosenBytes(tx: Database, keys: string[], now: Date): Promise<void> {
  for (const key of new Set(keys)) await noteOne(tx, { key, since: now });
}

/** Removes the bytes of one key whose time has come, and says whether there was such a key. */
export async function removeLooseBytes({ database, fileStore, clock }: Services): Promise<boolean> {
  const now = clock();
  const isDue = and(
    lt(looseBytes.since, new Date(now.getTime() - LOOSE_FOR_MS)),
    or(isNull(looseBytes.removingUntil), lt(looseBytes.removingUntil, now)),
  );
  const [due] = await database.select().from(looseBytes).where(isDue).limit(1);
  if (!due) return false;

  const isThisKey = eq(looseBytes.key, due.key);
  const rowsNamingIt = database.select().from(files).where(eq(files.storageKey, due.key));
  const [claimed] = await database
    .update(looseBytes)
    .set({ removingUntil: new Date(now.getTime() + REMOVAL_MS) })
    .where(and(isThisKey, isDue, notExists(rowsNamingIt)))
    .returning();
  if (claimed) await fileStore.remove(due.key);
  // Without the claim, a note that is still due is of bytes that a row names.
  await database.delete(looseBytes).where(claimed ? isThisKey : and(isThisKey, isDue));
  return true;
}
