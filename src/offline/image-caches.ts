/** The service worker answers a request for an image from any cache that has it. */
export const cacheOf = (userId: string, clientId: string): string =>
  `edafo-imagery-${userId}-${clientId}`;
const PHOTO_CACHE = 'edafo-photos';

/** Without `clientId`, all of a user's. */
export async function dropImagery(userId: string, clientId = ''): Promise<void> {
  if (!('caches' in globalThis)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheOf(userId, clientId)));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** The photos that the service worker has kept. It does not know whose they are. */
export async function dropViewedPhotos(): Promise<void> {
  if ('caches' in globalThis) await caches.delete(PHOTO_CACHE);
}
