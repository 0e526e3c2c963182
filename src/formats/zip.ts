import { unzipSync } from 'fflate';
import { FileError, IMPORT_LIMITS } from '../domain/imports';

export type Entries = Map<string, Uint8Array>;

/** Folders, what macOS adds, and the pictures of a KMZ or a workbook. */
const UNWANTED = /\/$|(^|\/)(__macosx\/|\._|\.ds_store)|\.(png|jpe?g|gif|tiff?|emf|pdf)$/;

const pathOf = (name: string): string => name.replaceAll('\\', '/').toLowerCase();

/** An archive's files, by their paths in lower case. Their size is checked before any is unpacked. */
export function unzip(bytes: Uint8Array): Entries {
  const limit = IMPORT_LIMITS.unzippedMegabytes;
  let total = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!UNWANTED.test(pathOf(name))) total += originalSize;
        return false;
      },
    });
    if (total <= limit * 2 ** 20) {
      const files = unzipSync(bytes, { filter: ({ name }) => !UNWANTED.test(pathOf(name)) });
      return new Map(Object.entries(files).map(([name, file]) => [pathOf(name), file]));
    }
  } catch {
    throw new FileError({ cause: 'damaged_file' });
  }
  throw new FileError({ cause: 'unzipped_too_large', limit });
}
