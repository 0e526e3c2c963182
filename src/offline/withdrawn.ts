import type { Packs } from '../client/persistence';
import { checkClients, MAX_CHECKED_CLIENTS } from '../contract/farms/client-access';
import { isId } from '../domain/ids';
import type { Device } from './device';
import { dropViewedPhotos } from './image-caches';

/** Every client of which the device has a copy, or has any record. */
function clientsHeld({ withDatabase }: Device): Promise<string[]> {
  return withDatabase(async (db) => {
    const ids = new Set<string>();
    const byOwner = db.transaction('copies').store.index('owner');
    for (let at = await byOwner.openKeyCursor(null, 'nextunique'); at; at = await at.continue()) {
      const [kind, owner] = at.key;
      if (kind !== 'client') ids.add(owner);
    }
    const clients = await db.getAllKeys('copies', IDBKeyRange.bound(['client'], ['client', []]));
    return [...new Set([...ids, ...clients.map(([, id]) => id)])].filter(isId);
  });
}

/** A kept reply can name a client anywhere, as the list of assigned areas does. */
function dropRepliesNaming({ withDatabase }: Device, ids: string[]): Promise<void> {
  return withDatabase(async (db) => {
    for (const key of await db.getAllKeys('notes')) {
      const text = JSON.stringify(await db.get('notes', key)) ?? '';
      if (ids.some((id) => text.includes(id))) await db.delete('notes', key);
    }
  });
}

/** Forgets the clients that the user may no longer see, and says if there were any. Their own work stays. */
export async function forgetWithdrawn(
  device: Device,
  removePack: Packs['remove'],
): Promise<boolean> {
  const held = await clientsHeld(device);
  const lost: string[] = [];
  while (held.length > 0) {
    const ids = held.splice(0, MAX_CHECKED_CLIENTS);
    const open = new Set((await device.direct.call(checkClients, { ids })).ids);
    lost.push(...ids.filter((id) => !open.has(id)));
  }
  if (lost.length === 0) return false;

  // The records go last: they are what makes the next check ask again, if this one is cut short.
  await dropViewedPhotos();
  await dropRepliesNaming(device, lost);
  for (const id of lost) {
    await removePack(id);
    await device.copies.forget('client', id);
  }
  return true;
}
