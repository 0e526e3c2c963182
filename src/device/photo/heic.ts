import { drawScaled, toJpeg } from '../canvas';
import HeicWorker from './heic-worker?worker';
import { inWorker } from './in-worker';

/** Decodes in a worker, because it takes seconds. */
export async function heicToJpeg(file: Blob): Promise<Blob> {
  const bitmap = await inWorker<ImageBitmap>(new HeicWorker(), file);
  const { canvas } = drawScaled(bitmap, bitmap, Infinity);
  bitmap.close();
  return toJpeg(canvas);
}
