import { and, eq } from 'drizzle-orm';
import { fileIdOf, fileReference } from '../../domain/files';
import type { Queries } from '../db/database';
import { among } from '../db/rows';
import { files } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import { Refusal } from '../http/refusal';

type Reference = string | null | undefined;

const selectImages = statement((db, { ids }: Slots<{ ids: string[] }>) =>
  db
    .select({ id: files.id })
    .from(files)
    .where(and(among(files.id, ids), eq(files.contentType, 'image/jpeg'))),
);

/**
 * Checks that the caller may use each of these images, having uploaded it or being able to see it,
 * and returns a function that turns a reference into the id to store.
 */
export async function claimFiles(
  db: Queries,
  references: readonly Reference[],
): Promise<(reference: Reference) => string | null> {
  const idOf = (reference: Reference): string | null => (reference ? fileIdOf(reference) : null);
  const ids = [...new Set(references.map(idOf).filter((id) => id !== null))];
  if (ids.length > 0) {
    const found = await selectImages(db, { ids });
    if (found.length !== ids.length) throw new Refusal('not_found');
  }
  return idOf;
}

/** The value for a reply's `link` field. */
export function linkTo(fileId: string | null): string | null {
  return fileId && fileReference(fileId);
}
