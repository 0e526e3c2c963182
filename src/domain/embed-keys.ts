import { EMBED_ABILITIES, type EmbedAbility, type ScopeKind } from './embeds';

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
