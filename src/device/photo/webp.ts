import { PHOTO_MAX_SIDE } from '../../domain/files';
import { findExif, readTags } from './exif';
import { fit } from './fit';

/** By EXIF orientation: where a step along the stored x, and then along the stored y, goes when upright. */
const TURNS: Partial<Record<string, [number, number, number, number]>> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

/** Chromium ignores a WebP's orientation, so it is applied here, in every browser. */
export async function uprightWebp(photo: Blob): Promise<Blob> {
  const bytes = new Uint8Array(await photo.arrayBuffer());
  const start = findExif(bytes);
  const turn = start !== null && TURNS[String((await readTags(bytes.slice(start))).Orientation)];
  if (!turn) return photo;

  // Without its header no browser can read the block, and so none turns the photo a second time.
  bytes.fill(0, start, start + 8);
  const bitmap = await createImageBitmap(new Blob([bytes], { type: photo.type }));
  const { width, height } = fit(bitmap, PHOTO_MAX_SIDE);
  const canvas =
    turn[0] === 0 ? new OffscreenCanvas(height, width) : new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This device has no memory left for a canvas');
  context.setTransform(...turn, canvas.width / 2, canvas.height / 2);
  // eslint-disable-next-line edafo/no-newer-features -- A browser that lacks it ignores it.
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  bitmap.close();
  return canvas.convertToBlob();
}
