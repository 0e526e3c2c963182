import { strFromU8, strToU8, unzipSync, Zip, ZipPassThrough } from 'fflate';

/** A ZIP of the items as JSON and their photos as JPEGs, which a person can read without Edafo. */
export interface UnsentWork<Item = unknown> {
  userId: string;
  items: Item[];
}

const FORMAT = 'edafo-unsent-work';
const VERSION = 1;
const INDEX = 'unsent.json';
/** Far above a week's work, and a bound on what a damaged file can make a phone allocate. */
export const MAX_BYTES = 1024 ** 3;

const photoName = (id: string): string => `photos/${id}.jpg`;

/** Holds one photo in memory at a time: each piece becomes a blob, which the browser may put on disk. */
export async function writeUnsentWork(
  { userId, items }: UnsentWork<{ photoIds: string[] }>,
  photo: (id: string) => Promise<Blob | undefined>,
): Promise<Blob> {
  const pieces: Blob[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
  });
  function add(name: string, bytes: Uint8Array): void {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  }

  add(INDEX, strToU8(JSON.stringify({ format: FORMAT, version: VERSION, userId, items }, null, 2)));
  for (const id of new Set(items.flatMap(({ photoIds }) => photoIds))) {
    // One photo that cannot be read must not cost the rest.
    const bytes = await photo(id)
      .then((blob) => blob?.arrayBuffer())
      .catch(() => undefined);
    if (bytes) add(photoName(id), new Uint8Array(bytes));
  }
  zip.end();
  return new Blob(pieces, { type: 'application/zip' });
}

/** Null for any other file. The items are as they were found, and have yet to be checked. */
export async function readUnsentWork(
  file: Blob,
): Promise<(UnsentWork & { photo: (id: string) => Blob | undefined }) | null> {
  if (file.size > MAX_BYTES) return null;
  const archive = new Uint8Array(await file.arrayBuffer());
  const entry = (wanted: string): Uint8Array | undefined =>
    unzipSync(archive, {
      filter: ({ name, originalSize }) => name === wanted && originalSize <= MAX_BYTES,
    })[wanted];

  try {
    const index = JSON.parse(strFromU8(entry(INDEX) ?? new Uint8Array())) as Record<
      string,
      unknown
    >;
    const { format, version, userId, items } = index;
    if (
      format !== FORMAT ||
      version !== VERSION ||
      typeof userId !== 'string' ||
      !Array.isArray(items)
    )
      return null;
    return {
      userId,
      items,
      photo(id) {
        const bytes = entry(photoName(id));
        return bytes && new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/jpeg' });
      },
    };
  } catch {
    return null;
  }
}
