import fs from 'node:fs';

const MEGABYTE = 2 ** 20;

/**
 * The free space below which writing stops. Photos stop first, which leaves room for records; and
 * records stop while the embedded database can still start a 16 MB log segment, and so keep reading.
 */
const RESERVE = { photos: 48 * MEGABYTE, records: 24 * MEGABYTE };

/** Fails as a full disk does, but while there is still room to stay up. */
export function checkRoom(folder: string, purpose: keyof typeof RESERVE): void {
  const { bavail, bsize, blocks } = fs.statfsSync(folder);
  // Some network file systems report no size at all.
  if (blocks === 0 || bavail * bsize >= RESERVE[purpose]) return;
  const message = `Less than ${RESERVE[purpose] / MEGABYTE} MB are free in ${folder}`;
  throw Object.assign(new Error(message), { code: 'ENOSPC' });
}
