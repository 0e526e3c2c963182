import { requestToken, type Site } from '../site';

/** A real site checks here that the visitor is the grower whose field this is. */
export function token(site: Site): Promise<Response> {
  return requestToken(site, { scope: { areaId: site.areaId } });
}
