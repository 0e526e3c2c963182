import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PATH = join(
  process.env.EDAFO_REAL_FILES || '../shared/real-files',
  'boundaries/br-bahia-1854-fields.zip',
);

/** The zipped shapefile of 1,854 fields in Bahia. Without it, the benchmark says so and ends. */
export function bahiaFile(): Buffer {
  if (existsSync(PATH)) return readFileSync(PATH);
  console.log(`  Skipped: there is no ${PATH}. Set EDAFO_REAL_FILES.`);
  return process.exit(0);
}

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: 'en-GB',
};
