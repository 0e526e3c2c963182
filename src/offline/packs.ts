import { reasonOf, type FailureReason } from '../client/api-error';
import type { DeviceStatus, Packs } from '../client/persistence';
import { commit } from './database';
import type { Device } from './device';
import { dropImagery, dropViewedPhotos } from './image-caches';
import { oneAtATime } from './timing';

/** Plain-HTTP pages have neither of these. */
function platform(): Partial<Pick<Navigator, 'storage' | 'serviceWorker'>> {
  return globalThis.navigator ?? {};
}

async function status(): Promise<DeviceStatus> {
  const { storage, serviceWorker } = platform();
  // eslint-disable-next-line edafo/no-newer-features -- It is called only if it is there.
  const estimate = await storage?.estimate?.().catch(() => undefined);
  return {
    persistent: (await storage?.persisted?.().catch(() => false)) ?? false,
    // A worker becomes active only when all of the app is in its cache.
    appKept: Boolean((await serviceWorker?.getRegistration().catch(() => undefined))?.active),
    usage: estimate?.usage ?? null,
    quota: estimate?.quota ?? null,
  };
}

/** The server does not say what it did not find, so any such refusal may mean that a client was taken away. */
export const mayBeWithdrawal = (reason: FailureReason): boolean =>
  reason === 'not_found' || reason === 'forbidden';

/** Asks the browser never to clear the storage by itself. Not awaited: Firefox asks the user, who may never answer. */
export function requestPersistence(): void {
  platform()
    .storage?.persist?.()
    .catch(() => undefined);
}

export function createPacks(device: Device, onWithdrawn: () => void): Packs {
  const { withDatabase, copies } = device;
  const { userId } = device.account();

  const dropWithdrawn = oneAtATime(async () => {
    try {
      if ((await withDatabase((db) => db.count('copies'))) === 0) return;
      if (await (await import('./withdrawn')).forgetWithdrawn(device, packs.remove)) onWithdrawn();
    } catch {
      // It is asked again at the next refusal, and when the signal returns.
    }
  });

  const packs: Packs = {
    status,
    dropWithdrawn,
    list: () => withDatabase((db) => db.getAll('packs')),
    async prepare(clientId, onProgress) {
      requestPersistence();
      const { prepare } = await import('./prepare');
      return prepare(device, clientId, onProgress).catch(async (error: unknown) => {
        if (mayBeWithdrawal(reasonOf(error))) await dropWithdrawn();
        throw error;
      });
    },
    async remove(clientId) {
      await withDatabase(async (db) => {
        await db.delete('packs', clientId);
        const notes = (await db.getAllKeys('notes')).filter((key) => key.includes(clientId));
        await Promise.all(notes.map((key) => db.delete('notes', key)));
      });
      for (const kind of ['area', 'sample', 'summary', 'entry', 'divided', 'visited'] as const)
        await copies.prune(kind, clientId, Infinity);
      await dropImagery(userId, clientId);
    },
    async clear() {
      await withDatabase((db) => {
        const stores = ['copies', 'notes', 'packs'] as const;
        const tx = db.transaction(stores, 'readwrite');
        return commit(tx, () => Promise.all(stores.map((name) => tx.objectStore(name).clear())));
      });
      await dropImagery(userId);
      await dropViewedPhotos();
    },
  };
  return packs;
}
