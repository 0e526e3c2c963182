import Compressor from 'compressorjs';
import { PHOTO_MAX_SIDE, PHOTO_QUALITY } from '../../domain/files';
import { decodable } from './decodable';
import { readMetadata, type PhotoMetadata } from './metadata';

export interface PreparedPhoto extends PhotoMetadata {
  /** An upright JPEG with no metadata. */
  blob: Blob;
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
  const blob = await compress(await decodable(file));
  return { blob, ...(await readMetadata(file)) };
}
