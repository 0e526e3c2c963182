import { requestToken, type Site } from '../site';

/** A real app checks here that its own signed-in user works for this farm. */
export function token(site: Site): Promise<Response> {
  return requestToken(site, {
    scope: { clientId: site.clientId },
    abilities: ['areas:read', 'results:read', 'logbook:write'],
  });
}
