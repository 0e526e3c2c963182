import { PHOTO_MAX_SIDE } from '../../domain/files';
import { fit } from './fit';

/** Nearly lossless, because the photo is compressed properly afterwards. */
const QUALITY = 0.97;

async function shrink(photo: Blob): Promise<Blob | null> {
  const bitmap = await createImageBitmap(photo);
  const { width, height } = fit(bitmap, PHOTO_MAX_SIDE);
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) return null;
  // A JPEG would show what is transparent as black.
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, width, height);
  // eslint-disable-next-line edafo/no-newer-features -- A browser that lacks it ignores it.
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, 0, 0, width, height);
  return context.canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
}

self.onmessage = async ({ data }: MessageEvent<Blob>) => {
  self.postMessage(await shrink(data).catch(() => null));
};
