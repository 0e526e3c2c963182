import { fit, type Size } from './photo/fit';

/** A canvas with an image drawn on it, scaled down so that no side exceeds `maxSide`. */
export function drawScaled(
  source: CanvasImageSource,
  size: Size,
  maxSide: number,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), fit(size, maxSide));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This device has no memory left for a canvas');
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context;
}

export function drawFrame(video: HTMLVideoElement, maxSide: number): CanvasRenderingContext2D {
  return drawScaled(video, { width: video.videoWidth, height: video.videoHeight }, maxSide);
}

export function toJpeg(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error('Encoding failed'))),
      'image/jpeg',
      0.92,
    );
  });
}

const MAX_FRAME_SIDE = 1920;

/** What the camera shows at this moment, as a photo. */
export async function captureFrame(video: HTMLVideoElement): Promise<File> {
  const jpeg = await toJpeg(drawFrame(video, MAX_FRAME_SIDE).canvas);
  return new File([jpeg], 'camera.jpg', { type: jpeg.type });
}
