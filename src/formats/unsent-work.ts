import {
  BlobReader,
  BlobWriter,
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { READER_OPTIONS } from './zip';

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

/** Holds one photo in memory at a time. The archive is a blob, which the browser may put on disk. */
export async function writeUnsentWork(
  { userId, items, drafts = [] }: UnsentWork<{ photoIds: string[] }>,
  photo: (id: string) => Promise<Blob | undefined>,
): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { level: 0, useWebWorkers: false });
  const index = { format: FORMAT, version: VERSION, userId, items, drafts };
  await zip.add(INDEX, new TextReader(JSON.stringify(index, null, 2)));
  for (const id of new Set([...items, ...drafts].flatMap(({ photoIds }) => photoIds))) {
    // One photo that cannot be read must not cost the rest.
    const bytes = await photo(id)
      .then((blob) => blob?.arrayBuffer())
      .catch(() => undefined);
    if (bytes) await zip.add(photoName(id), new Uint8ArrayReader(new Uint8Array(bytes)));
  }
  return zip.close();
}

type Photos = { photo: (id: string) => Promise<Blob | undefined> };

/** The file is out of reach, as on a card that was taken out. It may be whole, and read later. */
export class FileLost extends Error {}

/** After a failure: if the file can still be read at all, its bytes were damaged. */
async function unlessLost(file: Blob): Promise<undefined> {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch((error: unknown) => {
      throw new FileLost(String(error));
    });
}

async function open(file: Blob): Promise<(UnsentWork & Photos) | null> {
  const entries = await new ZipReader(new BlobReader(file), READER_OPTIONS).getEntries();
  const named = new Map(
    entries.flatMap((entry) => {
      const fits = Math.max(entry.uncompressedSize, entry.compressedSize) <= MAX_ENTRY_BYTES;
      return !entry.directory && fits ? [[entry.filename, entry] as const] : [];
    }),
  );
  const index = JSON.parse((await named.get(INDEX)?.getData(new TextWriter())) ?? 'null') as Record<
    string,
    unknown
  > | null;
  const { format, version, userId, items, drafts } = index ?? {};
  const isOurs = format === FORMAT && version === VERSION;
  if (!isOurs || typeof userId !== 'string' || !Array.isArray(items)) return null;
  return {
    userId,
    items,
    drafts: Array.isArray(drafts) ? drafts : [],
    async photo(id) {
      const entry = named.get(photoName(id));
      const bytes = await entry?.arrayBuffer().catch(() => unlessLost(file));
      return bytes && new Blob([bytes], { type: 'image/jpeg' });
    },
  };
}

/**
 * Null for any other file. The items are as they were found, and have yet to be checked. A photo is
 * read only when it is asked for, so the file may be larger than the phone's memory.
 */
export function readUnsentWork(file: Blob): Promise<(UnsentWork & Photos) | null> {
  return open(file).catch(async () => (await unlessLost(file)) ?? null);
}
