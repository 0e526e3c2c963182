import { batchesOf } from '../../../domain/batches';
import { thumbnailOf } from '../files/image';
import type { FileStore } from '../files/store';
import { photoQueue } from '../work/queues';
import type { Requester } from '../work/requester';
import type { Pictures } from './drawing';

export interface PictureSource {
  reference: string;
  storageKey: string;
  /** Shrinks it into a square of so many pixels. */
  side?: number;
}

const AT_ONCE = 4;

export async function loadPictures(
  { key, signal }: Requester,
  fileStore: FileStore,
  sources: readonly PictureSource[],
): Promise<Pictures> {
  const pictures = new Map<string, Buffer>();
  async function load({ reference, storageKey, side }: PictureSource): Promise<void> {
    const stored = await fileStore.get(storageKey);
    const picture = side
      ? await photoQueue.resume({ key, signal }, () => thumbnailOf(stored, side))
      : stored;
    pictures.set(reference, picture);
  }
  for (const batch of batchesOf(sources, AT_ONCE)) await Promise.all(batch.map(load));
  return pictures;
}
