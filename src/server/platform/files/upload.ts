import { and, eq, sql } from 'drizzle-orm';
import { hasRow } from '../db/rows';
import { files } from '../db/schema';
import type { Context } from '../http/handler';
import { Refusal } from '../http/refusal';
import { reserveBytes, settleBytes } from './loose-bytes';
import { keyOf } from './store';

type Described = Pick<typeof files.$inferInsert, 'name' | 'contentType'> & { id: string };

/** Gives stored bytes their row, in the call's transaction. The same upload again adds nothing. */
export type AddFile = (context: Context, file: Described) => Promise<void>;

/** Stores an upload's bytes. That comes before its row, so that no row ever names bytes that are missing. */
export async function storeBytes(
  { unscoped: database, fileStore, now }: Context,
  bytes: Buffer,
): Promise<AddFile> {
  const storageKey = keyOf(bytes);
  await reserveBytes(database, storageKey, now);
  await fileStore.put(storageKey, bytes);

  return async ({ unscoped, caller }, file) => {
    const embedKey = caller.embed ? caller.key : null;
    const added = await unscoped
      .insert(files)
      .values({
        ...file,
        uploadedBy: caller.userId,
        embedKey,
        distributorId: caller.distributorId,
        bytes: bytes.length,
        storageKey,
        createdAt: now,
        unusedSince: now,
      })
      .onConflictDoNothing()
      .returning({ id: files.id });
    if (added.length === 0) {
      const isThisUpload = and(
        eq(files.id, file.id),
        eq(files.storageKey, storageKey),
        eq(files.uploadedBy, caller.userId),
        sql`${files.embedKey} is not distinct from ${embedKey}`,
      );
      if (!(await hasRow(unscoped, files, isThisUpload))) throw new Refusal('already_exists');
    }
    await settleBytes(unscoped, storageKey);
  };
}
