import { createStore, del, get, set } from 'idb-keyval';
import type { DraftStore } from '../client/persistence';

/** Leaving the page aborts a write, and one with photos can take a while, so the browser asks first. */
function holdingPage(write: Promise<void>): Promise<void> {
  const hold = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', hold);
  return write.finally(() => removeEventListener('beforeunload', hold));
}

/** One user's drafts, in IndexedDB. They outlive a sign-out, for that user alone. */
export function draftStore(userId: string): DraftStore {
  const store = createStore(`edafo-drafts-${userId}`, 'drafts');
  return {
    read: (key) => get(key, store),
    write: (key, draft) => holdingPage(set(key, draft, store)),
    remove: (key) => holdingPage(del(key, store)),
  };
}
