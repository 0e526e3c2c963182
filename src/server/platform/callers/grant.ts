import type { EmbedAbility, ScopeKind } from '../../../domain/embeds';

/** What an embed is limited to, with all that holds it: an area's scope names its organisation too. */
export interface Scope {
  /** Null for a laboratory's walk-in customer. */
  distributorId: string | null;
  organizationId: string | null;
  areaId: string | null;
  analysisId: string | null;
}

/** What narrows the view of a key's or a public link's owner, for one who calls in their name. */
export interface EmbedGrant {
  scope: Scope;
  abilities: readonly EmbedAbility[];
  /** Empty for a public link and for a signed link, which open anywhere. */
  origins: readonly string[];
  isPublicLink?: boolean;
}

export function kindOf({ organizationId, areaId, analysisId }: Scope): ScopeKind {
  if (analysisId) return 'folio';
  if (areaId) return 'area';
  return organizationId ? 'organization' : 'distributor';
}

/** The same for all of a key's tokens of one scope, so that a resend is known after a renewal. */
export function callerKeyOf(keyId: string, scope: Scope): string {
  const { distributorId, organizationId, areaId, analysisId } = scope;
  return `embed:${keyId}:${kindOf(scope)}:${analysisId ?? areaId ?? organizationId ?? distributorId}`;
}
