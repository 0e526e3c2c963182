import { reasonOf } from '../client/api-error';

export type StoredPhoto = Blob | { bytes: ArrayBuffer; type: string };

export function blobOf(stored: StoredPhoto): Blob {
  return stored instanceof Blob ? stored : new Blob([stored.bytes], { type: stored.type });
}

/**
 * Photos are written as blobs, which stay out of memory. Safari's private tabs refuse to store a
 * blob, so a write that fails is made again with their bytes.
 */
export async function storingPhotos<Result>(
  photos: ReadonlyMap<string, Blob>,
  write: (photos: ReadonlyMap<string, StoredPhoto>) => Promise<Result>,
): Promise<Result> {
  try {
    return await write(photos);
  } catch (error) {
    if (photos.size === 0 || reasonOf(error) !== 'storage_failed') throw error;
    const plain = new Map<string, StoredPhoto>();
    for (const [id, blob] of photos) {
      const bytes = await blob.arrayBuffer().catch(() => Promise.reject(error));
      plain.set(id, { bytes, type: blob.type });
    }
    return write(plain);
  }
}
