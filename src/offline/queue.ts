import type { Attachments, Unsent } from '../client/persistence';
import { commit } from './database';
import type { FieldDatabase } from './field-database';
import { blobOf, storingPhotos } from './stored-photos';

/** The outbox's storage. Each change is one transaction, flushed to the disk before it resolves. */
export interface Queue {
  all: () => Promise<Unsent[]>;
  get: (seq: number) => Promise<Unsent | undefined>;
  /** Adds nothing when an item already has this key, and gives that item's place. */
  add: (
    item: Omit<Unsent, 'seq'>,
    attachments: Attachments,
  ) => Promise<{ seq: number; isNew: boolean }>;
  /** Does nothing to an item that has gone meanwhile. */
  change: (seq: number, edit: (item: Unsent) => Partial<Unsent>) => Promise<void>;
  /** With `draft`, hands the work back to the draft that it came from. */
  remove: (seqs: readonly number[], draft?: string) => Promise<void>;
  photo: (id: string) => Promise<Blob | undefined>;
  isSubmitted: (draft: string) => Promise<boolean>;
  clearSubmitted: (draft: string) => Promise<void>;
}

const STORES = ['unsent', 'photos', 'spent'] as const;
const DURABLY = { durability: 'strict' } as const;

export function createQueue(withDatabase: FieldDatabase): Queue {
  return {
    all: () => withDatabase((db) => db.getAll('unsent')),
    get: (seq) => withDatabase((db) => db.get('unsent', seq)),
    add: (item, { photos = [], draft }) =>
      storingPhotos(new Map(photos.map(({ id, blob }) => [id, blob])), (stored) =>
        withDatabase((db) => {
          const tx = db.transaction(STORES, 'readwrite', DURABLY);
          return commit(tx, async () => {
            if (draft) await tx.objectStore('spent').put(true, draft);
            const known = await tx.objectStore('unsent').index('key').getKey(item.key);
            if (known !== undefined) return { seq: known, isNew: false };
            const seq = await tx.objectStore('unsent').add(item as Unsent);
            for (const [id, blob] of stored) await tx.objectStore('photos').put({ seq, id, blob });
            return { seq, isNew: true };
          });
        }),
      ),
    change: (seq, edit) =>
      withDatabase((db) => {
        const tx = db.transaction('unsent', 'readwrite', DURABLY);
        return commit(tx, async () => {
          const item = await tx.store.get(seq);
          if (item) await tx.store.put({ ...item, ...edit(item) });
        });
      }),
    remove: (seqs, draft) =>
      withDatabase((db) => {
        const tx = db.transaction(STORES, 'readwrite', DURABLY);
        return commit(tx, async () => {
          if (draft) await tx.objectStore('spent').delete(draft);
          for (const seq of seqs) {
            await tx.objectStore('unsent').delete(seq);
            await tx.objectStore('photos').delete(IDBKeyRange.bound([seq], [seq, []]));
          }
        });
      }),
    async photo(id) {
      const row = await withDatabase((db) => db.getFromIndex('photos', 'id', id));
      return row && blobOf(row.blob);
    },
    isSubmitted: (draft) => withDatabase(async (db) => (await db.get('spent', draft)) === true),
    clearSubmitted: (draft) => withDatabase((db) => db.delete('spent', draft)),
  };
}
