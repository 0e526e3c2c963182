import { Refusal } from '../http/refusal';

/** Larger than phones send, because laboratories upload plates whose detail matters. */
const MAX_SIDE = 1600;
const MAX_PIXELS = 60_000_000;

/** Only these three reach the decoder, which would also run SVG and other formats. */
function isPhotoFormat(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, 12);
  return (
    head.startsWith('\xff\xd8\xff') || head.startsWith('\x89PNG') || /^RIFF.{4}WEBP/s.test(head)
  );
}

/** Decodes an upload, which proves that it is an image, into an upright JPEG with no metadata. */
export async function cleanImage(file: Blob): Promise<Buffer> {
  const bytes = Buffer.from(await file.arrayBuffer());
  if (!isPhotoFormat(bytes)) throw new Refusal('not_an_image');
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  try {
    return await sharp(bytes, { limitInputPixels: MAX_PIXELS, failOn: 'error' })
      .rotate()
      .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#ffffff' })
      .jpeg({ quality: 82 })
      .toBuffer();
  } catch (error) {
    throw new Refusal(String(error).includes('pixel limit') ? 'too_large' : 'not_an_image');
  }
}
