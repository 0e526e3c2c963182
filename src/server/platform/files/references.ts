import { and, eq, isNotNull, not, sql } from 'drizzle-orm';
import { fileIdOf, fileReference } from '../../../domain/files';
import type { Queries } from '../db/database';
import { only, type Row } from '../db/rows';
import { files } from '../db/schema';
import { byIds, statement, type Slots } from '../db/statement';
import type { Context } from '../http/handler';
import { Refusal } from '../http/refusal';
import { IN_USE, IS_DELETED } from './unused';

type Reference = string | null | undefined;

const IS_IMAGE = eq(files.contentType, 'image/jpeg');

const selectImages = byIds((db, among) =>
  db
    .select({ id: files.id })
    .from(files)
    .where(and(among(files.id), IS_IMAGE)),
);

const selectOwnImages = statement((db, { ids, userId }: Slots<{ ids: string[]; userId: string }>) =>
  db
    .select({ id: files.id })
    .from(files)
    .where(and(sql`${files.id} = any(${ids})`, eq(files.uploadedBy, userId), IS_IMAGE)),
);

/** One that is in use is left alone, or records that share a photo would wait for each other's locks. */
const markInUse = byIds((db, among) =>
  db
    .update(files)
    .set(IN_USE)
    .where(and(among(files.id), isNotNull(files.unusedSince))),
);

const selectFile = statement((db, { id }: Slots<{ id: string }>) =>
  db
    .select()
    .from(files)
    .where(and(eq(files.id, id), not(IS_DELETED))),
);

/** A file to be opened, or a 404. */
export async function findFile(db: Queries, id: string): Promise<Row<typeof files>> {
  return only(await selectFile(db, { id }));
}

/** Refuses unless the caller has uploaded each of these images or can see it. */
export async function checkImages(db: Queries, ids: string[]): Promise<void> {
  if ((await selectImages(db, ids)).length < ids.length) throw new Refusal('not_found');
}

/** A user's own uploads are tried first: the rule for the others spans six tables and is slow to plan. */
async function takeImages({ db, unscoped, caller }: Context, ids: string[]): Promise<void> {
  const own = caller.embed ? [] : await selectOwnImages(unscoped, { ids, userId: caller.userId });
  if (own.length < ids.length) await checkImages(db, ids);
  await markInUse(unscoped, ids);
}

/**
 * Checks that the caller may use each of these images, and returns a function that turns a reference
 * into the id to store. From now on each is kept, wherever its id is put, until a record gives it up.
 */
export async function claimFiles(
  context: Context,
  references: readonly Reference[],
): Promise<(reference: Reference) => string | null> {
  const idOf = (reference: Reference): string | null => (reference ? fileIdOf(reference) : null);
  const ids = [...new Set(references.map(idOf).filter((id) => id !== null))];
  if (ids.length > 0) await takeImages(context, ids);
  return idOf;
}

/** The value for a reply's `link` field. */
export function linkTo(fileId: string | null): string | null {
  return fileId && fileReference(fileId);
}
