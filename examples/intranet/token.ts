import { requestToken, type Site } from '../site';

/** A real intranet checks here that its own signed-in user looks after this client. */
export function token(site: Site): Promise<Response> {
  return requestToken(site, {
    scope: { clientId: site.clientId },
    abilities: ['areas:read', 'samples:read', 'results:read'],
  });
}
