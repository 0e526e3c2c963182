import type { Pack } from '../client/persistence';
import type { Area } from '../contract/farms/areas';
import type { MapSettings } from '../contract/operations/installation';
import { tileCover } from '../domain/geometry/tile-cover';
import { tileUrl } from '../domain/geometry/tiled-sketch';
import { storageError } from './database';
import { cacheOf, dropImagery } from './image-caches';

/** About 40 MB, and a load that a free source can be asked to bear. */
const MAX_TILES = 2000;
const AT_ONCE = 4;
const TILE_TIMEOUT_MS = 20_000;
/** The source is down, or the signal has gone. */
const MAX_MISSES_IN_A_ROW = 12;

async function fetchTile(url: string): Promise<Response | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TILE_TIMEOUT_MS) });
    const blob = await response.blob();
    // A captive portal's page comes as a 200 too.
    return response.ok && blob.type.startsWith('image/') ? new Response(blob) : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the imagery under a client's areas, if its source allows that. Tiles that are here stay. */
export async function keepImagery(
  owner: { userId: string; clientId: string },
  areas: readonly Area[],
  source: MapSettings['tiles'],
  onProgress: (share: number) => void,
): Promise<Pick<Pack, 'imagery' | 'bytes'>> {
  if (!source?.storable || !('caches' in globalThis)) {
    await dropImagery(owner.userId, owner.clientId);
    return { imagery: source?.storable === false ? 'not_allowed' : 'none', bytes: 0 };
  }
  const cache = await caches.open(cacheOf(owner.userId, owner.clientId));
  const { tiles, isWhole } = tileCover(areas, source.maxZoom, MAX_TILES);
  const left = tiles.map(({ z, x, y }) => tileUrl(source.url, z, x, y));
  let [kept, bytes, misses] = [0, 0, 0];

  async function work(): Promise<void> {
    for (let url = left.shift(); url && misses < MAX_MISSES_IN_A_ROW; url = left.shift()) {
      const stored = await cache.match(url);
      const tile = stored ?? (await fetchTile(url));
      misses = tile ? 0 : misses + 1;
      if (!tile) continue;
      if (!stored) await cache.put(url, tile.clone());
      const { size } = await tile.blob();
      [kept, bytes] = [kept + 1, bytes + size];
      onProgress(1 - left.length / tiles.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work)).catch(async (error: unknown) => {
    // Imagery must never take the room that the day's photos need.
    left.length = 0;
    await dropImagery(owner.userId, owner.clientId);
    throw storageError(error);
  });
  return { imagery: isWhole && kept === tiles.length ? 'kept' : 'partial', bytes };
}
