import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

const wasm = createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm');
prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasm) } });

const [WIDTH, HEIGHT] = [640, 480];

/** A picture of a QR code on a white label. */
export async function qrPicture(text) {
  const { svg } = await writeBarcode(text, { format: 'QRCode', scale: 10 });
  return sharp(Buffer.from(svg))
    .resize(WIDTH, HEIGHT, { fit: 'contain', background: '#fff' })
    .flatten({ background: '#fff' });
}

/** Writes the video that Chromium's fake camera will show, from its next opening on. */
export async function showToCamera(videoPath, text) {
  const brightness = await (await qrPicture(text)).greyscale().raw().toBuffer();
  const colour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  writeFileSync(videoPath, Buffer.concat([header, brightness, colour]));
}
