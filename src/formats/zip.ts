import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { FileError, IMPORT_LIMITS, withinLimit } from '../domain/imports';

/** An archive's files, by their paths in lower case. Each is unpacked when it is asked for. */
export type Entries = Map<string, () => Promise<Uint8Array>>;

/** What macOS adds, and the pictures of a KMZ or a workbook. */
const UNWANTED = /(^|\/)(__macosx\/|\._|\.ds_store)|\.(png|jpe?g|gif|tiff?|emf|pdf)$/;

/** Some programs, and Edafo's first release, write an entry's two headers with different flags. */
export const READER_OPTIONS = { useWebWorkers: false, checkLocalDirectory: false };

function damaged(): never {
  throw new FileError({ cause: 'damaged_file' });
}

/**
 * Refuses an archive that would unpack to more than the limit, before any of it is unpacked.
 * Archives within one another share a `tally`.
 */
export async function unzip(bytes: Uint8Array, tally = { unzippedBytes: 0 }): Promise<Entries> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), READER_OPTIONS);
  const files = (await reader.getEntries().catch(damaged)).flatMap((entry) => {
    const path = entry.filename.replaceAll('\\', '/').toLowerCase();
    return entry.directory || UNWANTED.test(path) ? [] : { path, entry };
  });
  const limit = IMPORT_LIMITS.unzippedMegabytes;
  tally.unzippedBytes += files.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0);
  withinLimit(tally.unzippedBytes / 2 ** 20, limit, 'unzipped_too_large');
  return new Map(
    files.map(({ path, entry }) => [
      path,
      () => entry.getData(new Uint8ArrayWriter()).catch(damaged),
    ]),
  );
}
