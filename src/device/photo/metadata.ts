import exifr from 'exifr/dist/full.esm.mjs';
import { parseInstant } from '../../domain/dates';
import { isOnEarth, type LatLng } from '../../domain/geometry/point';
import { sniff } from './sniff';

export interface PhotoMetadata {
  location: LatLng | null;
  /** ISO. Taken to be in this device's time zone when the photo does not give its own. */
  date: string | null;
}

/** The TIFF header that opens an EXIF block, with its first directory straight after. */
const TIFF_HEADERS = [
  [0x4d, 0x4d, 0x00, 0x2a, 0x00, 0x00, 0x00, 0x08],
  [0x49, 0x49, 0x2a, 0x00, 0x08, 0x00, 0x00, 0x00],
];

/** exifr misses the block in WebP and in newer HEIC files, but reads it well when handed it. */
function exifBlock(bytes: Uint8Array): Uint8Array | null {
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== bytes[at + 1] || (bytes[at] !== 0x4d && bytes[at] !== 0x49)) continue;
    const opens = (header: number[]): boolean =>
      header.every((byte, index) => bytes[at + index] === byte);
    if (TIFF_HEADERS.some(opens)) return bytes.slice(at);
  }
  return null;
}

function placeOf({ latitude: lat, longitude: lng }: Record<string, unknown>): LatLng | null {
  if (typeof lat !== 'number' || typeof lng !== 'number') return null;
  // Cameras with no fix write 0, 0.
  return isOnEarth({ lat, lng }) && (lat !== 0 || lng !== 0) ? { lat, lng } : null;
}

function timeOf({
  DateTimeOriginal: taken,
  OffsetTimeOriginal: zone,
}: Record<string, unknown>): string | null {
  if (typeof taken !== 'string') return null;
  const local = taken.trim().replace(/^(\d{4}):(\d\d):(\d\d) /, '$1-$2-$3T');
  const offset = typeof zone === 'string' && /^[+-]\d\d:\d\d$/.test(zone) ? zone : '';
  return parseInstant(new Date(local + offset).toJSON() ?? '');
}

/** Where and when a photo was taken. Read it from the original: compressing removes both. */
export async function readMetadata(file: Blob): Promise<PhotoMetadata> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = (await sniff(file)) === 'jpeg' ? bytes : exifBlock(bytes);
  const tags = source
    ? await exifr.parse(source, { reviveValues: false }).catch(() => undefined)
    : undefined;
  return { location: placeOf(tags ?? {}), date: timeOf(tags ?? {}) };
}
