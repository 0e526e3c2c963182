import type { DBSchema } from 'idb';
import type { DraftStore } from '../client/persistence';
import { newId } from '../domain/ids';
import { commit, database } from './database';
import { blobOf, storingPhotos, type StoredPhoto } from './stored-photos';

interface DraftSchema extends DBSchema {
  /** A draft under its key, and each of its blobs under that key and an id. */
  drafts: { key: string | [draft: string, blob: string]; value: unknown };
}

const BLOB = '$blob';

/** Copies plain data, putting whatever `swap` returns in place of an object. */
function rebuild(value: unknown, swap: (object: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const swapped = swap(value);
  if (swapped !== undefined) return swapped;
  if (Array.isArray(value)) return value.map((item) => rebuild(item, swap));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, rebuild(item, swap)]));
}

/** Leaving the page aborts a write, so the browser asks first. */
function holdingPage(write: Promise<void>): Promise<void> {
  const hold = (event: Event): void => event.preventDefault();
  globalThis.addEventListener?.('beforeunload', hold);
  return write.finally(() => globalThis.removeEventListener?.('beforeunload', hold));
}

const blobsOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key], [key, []]);

/**
 * One user's drafts, in IndexedDB. They outlive a sign-out, for that user alone. A photo is written
 * once, beside its draft, so that saving a keystroke takes a moment however many photos there are.
 */
export function draftStore(userId: string): DraftStore {
  const withDrafts = database<DraftSchema>(`edafo-drafts-${userId}`, 1, (db) => {
    db.createObjectStore('drafts');
  });
  const blobIds = new WeakMap<Blob, string>();
  /** Each key's last write, and its value for as long as the write has not begun. */
  const lines = new Map<string, { done: Promise<void>; waiting?: { draft: unknown } }>();

  function store(key: string, draft: unknown): Promise<void> {
    const blobs = new Map<string, Blob>();
    const light = rebuild(draft, (object) => {
      if (!(object instanceof Blob)) return undefined;
      const id = blobIds.get(object) ?? newId();
      blobIds.set(object, id);
      blobs.set(id, object);
      return { [BLOB]: id };
    });
    return storingPhotos(blobs, (photos) =>
      withDrafts((db) => {
        const tx = db.transaction('drafts', 'readwrite');
        return commit(tx, async () => {
          const stored = (await tx.store.getAllKeys(blobsOf(key))).map(([, id = '']) => id);
          await Promise.all([
            ...stored.filter((id) => !blobs.has(id)).map((id) => tx.store.delete([key, id])),
            ...[...photos]
              .filter(([id]) => !stored.includes(id))
              .map(([id, blob]) => tx.store.put(blob, [key, id])),
            draft === undefined ? tx.store.delete(key) : tx.store.put(light, key),
          ]);
        });
      }),
    );
  }

  /** Changes that come during a write are saved together, by one more. */
  function write(key: string, draft: unknown): Promise<void> {
    const last = lines.get(key);
    if (last?.waiting) {
      last.waiting.draft = draft;
      return last.done;
    }
    const waiting = { draft };
    const begin = (): Promise<void> => {
      line.waiting = undefined;
      return store(key, waiting.draft);
    };
    const line: NonNullable<typeof last> = {
      waiting,
      done: holdingPage(Promise.resolve(last?.done).then(begin, begin)),
    };
    lines.set(key, line);
    return line.done;
  }

  async function read(key: string): Promise<unknown> {
    await lines.get(key)?.done.catch(() => undefined);
    const [draft, blobKeys, values] = await withDrafts((db) => {
      const tx = db.transaction('drafts');
      const range = blobsOf(key);
      return commit(tx, () =>
        Promise.all([tx.store.get(key), tx.store.getAllKeys(range), tx.store.getAll(range)]),
      );
    });
    const blobs = new Map(
      blobKeys.map(([, id = ''], index) => [id, blobOf(values[index] as StoredPhoto)]),
    );
    for (const [id, blob] of blobs) blobIds.set(blob, id);
    return rebuild(draft, (object) => {
      // A draft may also hold its blobs itself.
      if (object instanceof Blob) return object;
      return BLOB in object ? blobs.get(String(object[BLOB])) : undefined;
    });
  }

  async function keys(): Promise<string[]> {
    const all = await withDrafts((db) => db.getAllKeys('drafts'));
    return all.filter((key) => typeof key === 'string');
  }

  return { keys, read, write, remove: (key) => write(key, undefined) };
}
