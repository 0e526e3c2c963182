import type { Sharp } from 'sharp';
import { bytesOf } from '../http/received-file';
import { Refusal } from '../http/refusal';
import { largePhotoQueue, photoQueue } from '../work/queues';
import type { Requester } from '../work/requester';

/** Larger than phones send, because laboratories upload plates whose detail matters. */
const MAX_SIDE = 1600;
const MAX_PIXELS = 60_000_000;
/** A photo above either of these waits in the queue of large ones. */
const LARGE = { pixels: 5_000_000, bytes: 2_000_000 };

/** Only these three reach the decoder, which would also run SVG and other formats. */
function isPhotoFormat(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, 12);
  return (
    head.startsWith('\xff\xd8\xff') || head.startsWith('\x89PNG') || /^RIFF.{4}WEBP/s.test(head)
  );
}

async function open(bytes: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' });
}

function refuse(error: unknown): never {
  throw new Refusal(String(error).includes('pixel limit') ? 'too_large' : 'not_an_image');
}

/** It reads only the header. */
export async function sizeOf(bytes: Buffer): Promise<{ width: number; height: number }> {
  return (await open(bytes)).metadata();
}

async function reencode(bytes: Buffer): Promise<Buffer> {
  return (await open(bytes))
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .autoOrient()
    .flatten({ background: '#ffffff' })
    .jpeg({ quality: 82 })
    .toBuffer()
    .catch(refuse);
}

async function isLarge(bytes: Buffer): Promise<boolean> {
  if (bytes.length > LARGE.bytes) return true;
  const { width, height } = await sizeOf(bytes).catch(refuse);
  return width * height > LARGE.pixels;
}

/** Decodes an upload, which proves that it is an image, into an upright JPEG with no metadata. */
export async function cleanImage(requester: Requester, file: Blob): Promise<Buffer> {
  const bytes = await bytesOf(file);
  if (!isPhotoFormat(bytes)) throw new Refusal('not_an_image');
  const queue = (await isLarge(bytes)) ? largePhotoQueue : photoQueue;
  return queue.run(requester, () => reencode(bytes));
}

/** A stored photo, on white, in a square of so many pixels. */
export async function thumbnailOf(photo: Buffer, side: number): Promise<Buffer> {
  return (await open(photo))
    .resize(side, side, { fit: 'contain', background: '#ffffff' })
    .jpeg({ quality: 78 })
    .toBuffer();
}
