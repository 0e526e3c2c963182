import { createStore, del, get, set } from 'idb-keyval';
import type { DraftStore } from '../client/persistence';

/** One user's drafts, in IndexedDB. They outlive a sign-out, for that user alone. */
export function draftStore(userId: string): DraftStore {
  const store = createStore(`edafo-drafts-${userId}`, 'drafts');
  return {
    read: (key) => get(key, store),
    write: (key, draft) => set(key, draft, store),
    remove: (key) => del(key, store),
  };
}
