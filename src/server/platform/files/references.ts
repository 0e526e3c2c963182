import { and, eq } from 'drizzle-orm';
import { fileIdOf, fileReference } from '../../../domain/files';
import { byIds } from '../db/statement';
import { files } from '../db/schema';
import type { Context } from '../http/handler';
import { Refusal } from '../http/refusal';

type Reference = string | null | undefined;

const selectImages = byIds((db, among) =>
  db
    .select({ uploadedBy: files.uploadedBy })
    .from(files)
    .where(and(among(files.id), eq(files.contentType, 'image/jpeg'))),
);

/** A user's own uploads are tried first: the rule for the others spans six tables and is slow to plan. */
async function mayUse({ db, unscoped, caller }: Context, ids: string[]): Promise<boolean> {
  const stored = caller.embed ? [] : await selectImages(unscoped, ids);
  const own = stored.filter(({ uploadedBy }) => uploadedBy === caller.userId);
  return own.length === ids.length || (await selectImages(db, ids)).length === ids.length;
}

/**
 * Checks that the caller may use each of these images, having uploaded it or being able to see it,
 * and returns a function that turns a reference into the id to store.
 */
export async function claimFiles(
  context: Context,
  references: readonly Reference[],
): Promise<(reference: Reference) => string | null> {
  const idOf = (reference: Reference): string | null => (reference ? fileIdOf(reference) : null);
  const ids = [...new Set(references.map(idOf).filter((id) => id !== null))];
  if (ids.length > 0 && !(await mayUse(context, ids))) throw new Refusal('not_found');
  return idOf;
}

/** The value for a reply's `link` field. */
export function linkTo(fileId: string | null): string | null {
  return fileId && fileReference(fileId);
}
