/**
 * A file is removed only on two counts: it was never taken by a record or a trigger saw one give it
 * up, and no foreign key names it now. The second is asked of the database's own catalogue.
 */
import { and, inArray, lt, sql } from 'drizzle-orm';
import { idsOf } from '../db/rows';
import { files } from '../db/schema';
import type { Services } from '../services';
import { loosenBytes, removeLooseBytes } from './loose-bytes';
import { isStoreShared } from './sharing';

/** How long a phone has to send the command that names its photos, without sending them again. */
const UNUSED_FOR_MS = 90 * 86_400_000;
/** Few enough that the embedded database's one connection is soon free again. */
const BATCH_ROWS = 50;

const IS_NAMED = sql`file_is_named(${files.id})`;

/** It neither opens nor goes into a backup, although its uploader can still attach it. */
export const IS_DELETED = sql<boolean>`(${files.wasGivenUp} and not ${IS_NAMED})`;

/** What a file's row holds once a record has taken it. */
export const IN_USE = { unusedSince: null, wasGivenUp: false };

/** Deletes some of the rows whose time has come, and says whether there may be more. */
function deleteUnusedRows({ database, clock }: Services): Promise<boolean> {
  const now = clock();
  return database.transaction(async (tx) => {
    const due = await tx
      .select({ id: files.id })
      .from(files)
      .where(lt(files.unusedSince, new Date(now.getTime() - UNUSED_FOR_MS)))
      .limit(BATCH_ROWS)
      // A record that is taking a file holds a lock on it, and one that comes later must wait.
      .for('update', { skipLocked: true });
    if (due.length === 0) return false;

    const ids = idsOf(due);
    const deleted = await tx
      .delete(files)
      .where(and(inArray(files.id, ids), sql`not ${IS_NAMED}`))
      .returning({ key: files.storageKey });
    await tx.update(files).set(IN_USE).where(inArray(files.id, ids));
    const keys = deleted.map(({ key }) => key);
    await loosenBytes(tx, keys, now);
    return true;
  });
}

export async function removeUnusedFiles(
  services: Services,
  isStopping = (): boolean => false,
): Promise<void> {
  const mayRemoveBytes = !(await isStoreShared(services));
  for (const step of [deleteUnusedRows, ...(mayRemoveBytes ? [removeLooseBytes] : [])]) {
    let hasMore = true;
    while (hasMore && !isStopping()) hasMore = await step(services);
  }
  await services.fileStore.tidy?.();
}
