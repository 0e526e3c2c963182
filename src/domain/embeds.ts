/** What an embed token can be allowed. A token never exceeds its key, nor a key its owner. */
export const EMBED_ABILITIES = [
  'areas:read',
  'samples:read',
  'results:read',
  'logbook:read',
  'clients:read',
  'proposals:read',
  'projects:read',
  'fieldwork:write',
  'logbook:write',
  'clients:write',
  'clients:invite',
  'proposals:write',
  'projects:write',
] as const;
export type EmbedAbility = (typeof EMBED_ABILITIES)[number];

/** What a token is limited to, from the widest to the narrowest. */
export const SCOPE_KINDS = ['distributor', 'organization', 'area', 'folio'] as const;
export type ScopeKind = (typeof SCOPE_KINDS)[number];

export function isAsWide(kind: ScopeKind, other: ScopeKind): boolean {
  return SCOPE_KINDS.indexOf(kind) <= SCOPE_KINDS.indexOf(other);
}

/** Each kind of secret starts its own way, so that a leaked one can be recognised. */
export const PREFIX = {
  key: 'edafo_key_',
  token: 'edafo_embed_',
  link: 'edafo_link_',
  feed: 'edafo_feed_',
} as const;
