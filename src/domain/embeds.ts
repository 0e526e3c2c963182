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
export const PREFIX = { key: 'edafo_key_', token: 'edafo_embed_', link: 'edafo_link_' } as const;

/** Whether text could be a whole public link's token: its prefix, and 32 bytes in base64url. */
export function isLinkToken(text: string): boolean {
  return text.startsWith(PREFIX.link) && /^[\w-]{43}$/.test(text.slice(PREFIX.link.length));
}

export function isRead(ability: EmbedAbility): boolean {
  return ability.endsWith(':read');
}

/** A write answers with what it wrote, so it brings these reads with it. */
const IMPLIED: Partial<Record<EmbedAbility, EmbedAbility[]>> = {
  'fieldwork:write': ['areas:read', 'samples:read'],
  'logbook:write': ['logbook:read'],
  'clients:write': ['clients:read'],
  'clients:invite': ['clients:read', 'clients:write'],
  'proposals:write': ['proposals:read'],
  'projects:write': ['projects:read'],
};

export function withImplied(abilities: readonly EmbedAbility[]): EmbedAbility[] {
  const all = abilities.flatMap((ability) => [ability, ...(IMPLIED[ability] ?? [])]);
  return EMBED_ABILITIES.filter((ability) => all.includes(ability));
}

/** Clients, proposals and projects belong to a whole organisation, so a narrower scope has none. */
export function fitsScope(ability: EmbedAbility, kind: ScopeKind): boolean {
  if (kind === 'folio') return ability === 'results:read' || ability === 'samples:read';
  return kind !== 'area' || !/^(clients|proposals|projects):/.test(ability);
}

/** The origin of a web address, as a browser sends it. Null for a wildcard or another scheme. */
export function parseOrigin(text: string): string | null {
  const address = text.trim();
  if (!/^https?:\/\/[^\s*@]+$/i.test(address)) return null;
  try {
    return new URL(address).origin;
  } catch {
    return null;
  }
}
