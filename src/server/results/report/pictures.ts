import { inArray } from 'drizzle-orm';
import type { Valuation } from '../../../contract/results/valuation';
import { fileIdOf, fileReference } from '../../../domain/files';
import { ASSAY_KINDS } from '../../../domain/results';
import { platesOf, withoutControls } from '../../../domain/valuation';
import type { Queries } from '../../platform/db/database';
import { files } from '../../platform/db/schema';
import type { PictureSource } from '../../platform/pdf/pictures';

/** Pixels: about 200 to the inch where they are printed. */
const SIDE = 160;

function imagesOf(valuation: Valuation): (string | null)[] {
  return [
    ...valuation.regionalized.flatMap((one) => [one, ...one.confrontations]).map((p) => p.image),
    ...ASSAY_KINDS.flatMap((kind) => withoutControls(platesOf(valuation, kind))).map((p) => p.img),
  ];
}

/** The photos that these valuations show. */
export async function picturesOf(
  db: Queries,
  valuations: readonly Valuation[],
): Promise<PictureSource[]> {
  const ids = valuations.flatMap(imagesOf).flatMap((image) => (image && fileIdOf(image)) || []);
  const shown = await db
    .select({ id: files.id, storageKey: files.storageKey })
    .from(files)
    .where(inArray(files.id, [...new Set(ids)]))
    .orderBy(files.id);
  return shown.map(({ id, storageKey }) => ({
    reference: fileReference(id),
    storageKey,
    side: SIDE,
  }));
}
