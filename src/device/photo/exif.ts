import exifr from 'exifr/dist/full.esm.mjs';

/** The TIFF header that opens an EXIF block, with its first directory straight after. */
const TIFF_HEADERS = [
  [0x4d, 0x4d, 0x00, 0x2a, 0x00, 0x00, 0x00, 0x08],
  [0x49, 0x49, 0x2a, 0x00, 0x08, 0x00, 0x00, 0x00],
];

/** Where the EXIF block starts, or null. exifr misses it in WebP and in newer HEIC files. */
export function findExif(bytes: Uint8Array): number | null {
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== bytes[at + 1] || (bytes[at] !== 0x4d && bytes[at] !== 0x49)) continue;
    const opens = (header: number[]): boolean =>
      header.every((byte, index) => bytes[at + index] === byte);
    if (TIFF_HEADERS.some(opens)) return at;
  }
  return null;
}

/** The tags of a JPEG, or of a bare EXIF block. None if they cannot be read. */
export async function readTags(bytes: Uint8Array): Promise<Record<string, unknown>> {
  const options = { reviveValues: false, translateValues: false };
  return (await exifr.parse(bytes, options).catch(() => undefined)) ?? {};
}
