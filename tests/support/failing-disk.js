/**
 * Loaded into every thread of a server. Once the data folder holds `fail-next-flush`, a flush fails
 * and leaves `disk-full` there, and the disk has no room until a test removes that.
 */
import fs from 'node:fs';
import { join } from 'node:path';

const [failNext, full] = ['fail-next-flush', 'disk-full'].map((name) =>
  join(process.env.EDAFO_DATA, name),
);
const { fsyncSync, statfsSync } = fs;

fs.fsyncSync = (descriptor) => {
  if (fs.existsSync(failNext)) fs.renameSync(failNext, full);
  if (!fs.existsSync(full)) return fsyncSync(descriptor);
  throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
};
fs.statfsSync = (path) => ({ ...statfsSync(path), ...(fs.existsSync(full) && { bavail: 0 }) });
