import { parseInstant } from '../../domain/date-parsing';
import { isOnEarth, type LatLng } from '../../domain/geometry/point';
import { findExif, readTags } from './exif';
import { sniff } from './sniff';

export interface PhotoMetadata {
  location: LatLng | null;
  /** ISO. Taken to be in this device's time zone when the photo does not give its own. */
  date: string | null;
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
  const start = (await sniff(file)) === 'jpeg' ? 0 : findExif(bytes);
  const tags = start === null ? {} : await readTags(start > 0 ? bytes.slice(start) : bytes);
  return { location: placeOf(tags), date: timeOf(tags) };
}
