import type { NamedScope } from '../../src/contract/partners/embed-access';
import { type EmbedAbility, type ScopeKind } from '../../src/domain/embeds';
import { isRead, fitsScope } from '../../src/domain/embed-keys';
import { attributeName, type ElementDefinition } from '../../src/runtime/element/definition';

const SCOPE_FIELDS: Record<ScopeKind, keyof NamedScope> = {
  distributor: 'distributorId',
  organization: 'clientId',
  area: 'areaId',
  folio: 'folio',
};

/** The narrowest scope in which an element is whole. */
export function scopeKindOf({ attributes }: ElementDefinition): ScopeKind {
  if (attributes.folio) return 'folio';
  if (attributes.areaId?.required) return 'area';
  return attributes.clientId ? 'organization' : 'distributor';
}

/** What a token is asked for. Those of its fields that are attributes select the same thing. */
export function scopeFor(definition: ElementDefinition, subject: string): NamedScope {
  return { [SCOPE_FIELDS[scopeKindOf(definition)]]: subject };
}

export function pageSnippet(
  origin: string,
  definition: ElementDefinition,
  scope: NamedScope,
): string {
  const { tag, attributes } = definition;
  const selection = Object.entries(scope)
    .filter(([name]) => name in attributes)
    .map(([name, value]) => `  ${attributeName(name)}="${value}"`);
  return [
    `<script type="module" src="${origin}/elements/${tag.replace('edafo-', '')}.js"></script>`,
    `<${tag}`,
    `  api-base="${origin}/api"`,
    '  token-url="/edafo-token"',
    ...selection,
    `></${tag}>`,
  ].join('\n');
}

/** A token only reads unless it asks for more, so a key that can write in this element says so. */
export function abilitiesFor(
  definition: ElementDefinition,
  held: readonly EmbedAbility[],
): EmbedAbility[] | undefined {
  const { write, invite } = definition.abilities;
  const writes = held.filter((ability) => ability === write || ability === invite);
  const reads = held.filter((one) => isRead(one) && fitsScope(one, scopeKindOf(definition)));
  return writes.length > 0 ? [...reads, ...writes] : undefined;
}

export function serverSnippet(
  origin: string,
  scope: NamedScope,
  abilities?: EmbedAbility[],
): string {
  return [
    `curl ${origin}/api/embed/token \\`,
    '  -H "Authorization: Bearer $EDAFO_API_KEY" \\',
    "  -H 'Content-Type: application/json' \\",
    `  -d '${JSON.stringify({ scope, abilities })}'`,
  ].join('\n');
}
