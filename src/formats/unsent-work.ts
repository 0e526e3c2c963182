import { strToU8, Zip, ZipPassThrough } from 'fflate';
import { unzipRaw, type ZipEntry } from 'unzipit';

/** A ZIP of the items and drafts as JSON and their photos as JPEGs, which a person can read without Edafo. */
export interface UnsentWork<Item = unknown> {
  userId: string;
  items: Item[];
  /** The first release wrote none. */
  drafts?: Item[];
}

const FORMAT = 'edafo-unsent-work';
const VERSION = 1;
const INDEX = 'unsent.json';
/** Far above any photo or index, and a bound on what a damaged file can make a phone allocate. */
const MAX_ENTRY_BYTES = 128 * 1024 ** 2;

const photoName = (id: string): string => `photos/${id}.jpg`;

/** Holds one photo in memory at a time: each piece becomes a blob, which the browser may put on disk. */
export async function writeUnsentWork(
  { userId, items, drafts = [] }: UnsentWork<{ photoIds: string[] }>,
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

  add(
    INDEX,
    strToU8(JSON.stringify({ format: FORMAT, version: VERSION, userId, items, drafts }, null, 2)),
  );
  for (const id of new Set([...items, ...drafts].flatMap(({ photoIds }) => photoIds))) {
    // One photo that cannot be read must not cost the rest.
    const bytes = await photo(id)
      .then((blob) => blob?.arrayBuffer())
      .catch(() => undefined);
    if (bytes) add(photoName(id), new Uint8Array(bytes));
  }
  zip.end();
  return new Blob(pieces, { type: 'application/zip' });
}

type Photos = { photo: (id: string) => Promise<Blob | undefined> };

/** The file is out of reach, as on a card that was taken out. It may be whole, and read later. */
export class FileLost extends Error {}

/** The system's failures are `DOMException`s. Any other means that the bytes are damaged. */
function unlessLost(error: unknown): undefined {
  if (error instanceof DOMException) throw new FileLost(error.message);
}

async function open(file: Blob): Promise<(UnsentWork & Photos) | null> {
  const fits = (entry: ZipEntry): boolean =>
    Math.max(entry.size, entry.compressedSize) <= MAX_ENTRY_BYTES;
  const { entries } = await unzipRaw(file);
  const named = new Map(entries.filter(fits).map((entry) => [entry.name, entry]));
  const index = (await named.get(INDEX)?.json()) as Record<string, unknown> | undefined;
  const { format, version, userId, items, drafts } = index ?? {};
  const isOurs = format === FORMAT && version === VERSION;
  if (!isOurs || typeof userId !== 'string' || !Array.isArray(items)) return null;
  return {
    userId,
    items,
    drafts: Array.isArray(drafts) ? drafts : [],
    async photo(id) {
      const entry = named.get(photoName(id));
      const bytes = await entry?.arrayBuffer().catch(unlessLost);
      return bytes && new Blob([bytes], { type: 'image/jpeg' });
    },
  };
}

/**
 * Null for any other file. The items are as they were found, and have yet to be checked. A photo is
 * read only when it is asked for, so the file may be larger than the phone's memory.
 */
export function readUnsentWork(file: Blob): Promise<(UnsentWork & Photos) | null> {
  return open(file).catch((error: unknown) => unlessLost(error) ?? null);
}
