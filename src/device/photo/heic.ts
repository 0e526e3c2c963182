import { drawScaled, toJpeg } from '../canvas';
import HeicWorker from './heic-worker?worker';

/** Enough for a QR code in the photo to stay readable. */
const MAX_SIDE = 2400;

/** Decodes in a worker, because it takes seconds. Ending the worker gives its memory back. */
export async function heicToJpeg(file: Blob): Promise<Blob> {
  const worker = new HeicWorker();
  try {
    const bitmap = await new Promise<ImageBitmap>((resolve, reject) => {
      const fail = (): void => reject(new Error('The HEIC photo could not be decoded'));
      worker.onmessage = ({ data }: MessageEvent<ImageBitmap | null>) =>
        data ? resolve(data) : fail();
      worker.onerror = fail;
      worker.postMessage(file);
    });
    const { canvas } = drawScaled(bitmap, bitmap, MAX_SIDE);
    bitmap.close();
    return await toJpeg(canvas);
  } finally {
    worker.terminate();
  }
}
