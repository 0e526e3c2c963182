import Compressor from 'compressorjs';
import { PHOTO_MAX_SIDE, PHOTO_QUALITY } from '../../domain/files';
import { decodable } from './decodable';
import { inWorker } from './in-worker';
import { readMetadata, type PhotoMetadata } from './metadata';
import ShrinkWorker from './shrink-worker?worker';
import { uprightWebp } from './webp';

export interface PreparedPhoto extends PhotoMetadata {
  /** An upright JPEG with no metadata. */
  blob: Blob;
}

/**
 * The compressor decodes on the main thread, which a large photo stalls, so it is given a small one.
 * Where no worker can do that, as on a partner's page, it gets the original.
 */
async function shrink(photo: Blob): Promise<Blob> {
  try {
    return await inWorker<Blob>(new ShrinkWorker(), photo);
  } catch {
    return photo;
  }
}

function compress(photo: Blob): Promise<Blob> {
  return new Promise((success, error) => {
    new Compressor(photo, {
      quality: PHOTO_QUALITY,
      maxWidth: PHOTO_MAX_SIDE,
      maxHeight: PHOTO_MAX_SIDE,
      mimeType: 'image/jpeg',
      // Otherwise it returns the original, GPS tags and all, when that is the smaller.
      strict: false,
      // Browsers turn a photo upright themselves as they decode it.
      checkOrientation: false,
      success,
      error,
    });
  });
}

/** Readies a photo for upload. It rejects a file that is not a photo it can read. */
export async function preparePhoto(file: Blob): Promise<PreparedPhoto> {
  const photo = await decodable(file);
  const upright = photo.type === 'image/webp' ? await uprightWebp(photo) : photo;
  const blob = await compress(await shrink(upright));
  return { blob, ...(await readMetadata(file)) };
}
