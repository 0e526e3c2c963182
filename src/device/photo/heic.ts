import wasmUrl from 'libheif-js/libheif-wasm/libheif.wasm?url&no-inline';
import { drawScaled, toJpeg } from '../canvas';
import HeicWorker from './heic-worker?worker';
import { inWorker } from './in-worker';

/** Decodes in a worker, because it takes seconds. */
export async function heicToJpeg(file: Blob): Promise<Blob> {
  // The address is passed in, because a partner's bundler copies a worker without looking inside it.
  const bitmap = await inWorker<ImageBitmap>(new HeicWorker(), { file, wasmUrl });
  const { canvas } = drawScaled(bitmap, bitmap, Infinity);
  bitmap.close();
  return toJpeg(canvas);
}
