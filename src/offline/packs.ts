import type { DeviceStatus, Packs } from '../client/persistence';
import { commit } from './database';
import type { Device } from './device';
import { dropImagery } from './imagery';

/** Plain-HTTP pages have neither of these. */
function platform(): Partial<Pick<Navigator, 'storage' | 'serviceWorker'>> {
  return globalThis.navigator ?? {};
}

async function status(): Promise<DeviceStatus> {
  const { storage, serviceWorker } = platform();
  const estimate = await storage?.estimate?.().catch(() => undefined);
  return {
    persistent: (await storage?.persisted?.().catch(() => false)) ?? false,
    // A worker becomes active only when all of the app is in its cache.
    appKept: Boolean((await serviceWorker?.getRegistration().catch(() => undefined))?.active),
    usage: estimate?.usage ?? null,
    quota: estimate?.quota ?? null,
  };
}

export function createPacks(device: Device): Packs {
  const { withDatabase, copies } = device;
  const { userId } = device.account();
  return {
    status,
    list: () => withDatabase((db) => db.getAll('packs')),
    async prepare(clientId, onProgress) {
      // Not awaited: Firefox asks the user, who may never answer.
      platform()
        .storage?.persist?.()
        .catch(() => undefined);
      return (await import('./prepare')).prepare(device, clientId, onProgress);
    },
    async remove(clientId) {
      await withDatabase(async (db) => {
        await db.delete('packs', clientId);
        const notes = (await db.getAllKeys('notes')).filter((key) => key.includes(clientId));
        await Promise.all(notes.map((key) => db.delete('notes', key)));
      });
      for (const kind of ['area', 'sample', 'entry'] as const)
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
    },
  };
}
