import loadLibheif from 'libheif-js/libheif-wasm/libheif.js';
import { fit } from './fit';

/** Enough for a QR code in the photo to stay readable. */
const MAX_SIDE = 2400;

interface Request {
  file: Blob;
  wasmUrl: string;
}

/** libheif applies the container's own rotation, so the EXIF orientation must not be applied again. */
async function decode({ file, wasmUrl }: Request): Promise<ImageBitmap | null> {
  const wasmBinary = await (await fetch(wasmUrl)).arrayBuffer();
  const { HeifDecoder } = await loadLibheif({ wasmBinary });
  const [image] = new HeifDecoder().decode(new Uint8Array(await file.arrayBuffer()));
  if (!image) return null;
  const pixels = await new Promise<ImageData | null>((resolve) => {
    image.display(new ImageData(image.get_width(), image.get_height()), resolve);
  });
  if (!pixels) return null;
  const { width: resizeWidth, height: resizeHeight } = fit(pixels, MAX_SIDE);
  return createImageBitmap(pixels, { resizeWidth, resizeHeight, resizeQuality: 'medium' });
}

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  const bitmap = await decode(data).catch(() => null);
  self.postMessage(bitmap, { transfer: bitmap ? [bitmap] : [] });
};
