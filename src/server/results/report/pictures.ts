import { inArray } from 'drizzle-orm';
import sharp from 'sharp';
import type { Valuation } from '../../../contract/results/valuation';
import { fileIdOf, fileReference } from '../../../domain/files';
import { ASSAY_KINDS } from '../../../domain/results';
import { platesOf, withoutControls } from '../../../domain/valuation';
import type { Queries } from '../../platform/db/database';
import { files } from '../../platform/db/schema';
import type { FileStore } from '../../platform/files/store';

/** Small square JPEGs, by their file's reference. */
export type Pictures = ReadonlyMap<string, Buffer>;

/** Pixels: about 200 to the inch where they are printed. */
const SIDE = 160;
const AT_ONCE = 4;

function imagesOf(valuation: Valuation): (string | null)[] {
  return [
    ...valuation.regionalized.flatMap((one) => [one, ...one.confrontations]).map((p) => p.image),
    ...ASSAY_KINDS.flatMap((kind) => withoutControls(platesOf(valuation, kind))).map((p) => p.img),
  ];
}

/** The photos that these valuations show, shrunk a few at a time so that memory stays bounded. */
export async function loadPictures(
  db: Queries,
  fileStore: FileStore,
  valuations: readonly Valuation[],
): Promise<Pictures> {
  const ids = valuations.flatMap(imagesOf).flatMap((image) => (image && fileIdOf(image)) || []);
  const waiting = await db
    .select({ id: files.id, storageKey: files.storageKey })
    .from(files)
    .where(inArray(files.id, [...new Set(ids)]));
  const pictures = new Map<string, Buffer>();
  async function shrinkRest(): Promise<void> {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const photo = sharp(await fileStore.get(file.storageKey));
      const small = photo.resize(SIDE, SIDE, { fit: 'contain', background: '#ffffff' });
      pictures.set(fileReference(file.id), await small.jpeg({ quality: 78 }).toBuffer());
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, shrinkRest));
  return pictures;
}
