import { requestToken, type Site } from '../site';

/** The gallery shows everything at once. A real page asks for no more than it needs. */
export function token(site: Site): Promise<Response> {
  const writes = ['fieldwork', 'logbook', 'clients', 'proposals', 'projects'];
  return requestToken(site, {
    scope: { distributorId: site.distributorId },
    abilities: ['results:read', 'clients:invite', ...writes.map((subject) => `${subject}:write`)],
  });
}
