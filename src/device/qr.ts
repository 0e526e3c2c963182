import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url&no-inline';
import { drawFrame, drawScaled } from './canvas';
import { decodable } from './photo/decodable';

/** Its default is a CDN, which a field with no signal cannot reach. */
const overrides = { locateFile: (): string => wasmUrl };

async function readCodes(context: CanvasRenderingContext2D): Promise<string[]> {
  prepareZXingModule({ overrides });
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const results = await readBarcodes(image, { formats: ['QRCode'], tryHarder: true });
  return results.filter(({ isValid }) => isValid).map(({ text }) => text);
}

/** The text of each QR code in the camera's view. */
export async function codesInVideo(video: HTMLVideoElement): Promise<string[]> {
  return video.videoWidth > 0 ? readCodes(drawFrame(video, 1280)) : [];
}

/** The text of each QR code in a photo. It rejects if the file is no image. */
export async function codesInPhoto(file: Blob): Promise<string[]> {
  const bitmap = await createImageBitmap(await decodable(file));
  try {
    return await readCodes(drawScaled(bitmap, bitmap, 3000));
  } finally {
    bitmap.close();
  }
}
