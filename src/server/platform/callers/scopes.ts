import { and, eq, exists, type SQL } from 'drizzle-orm';
import type { NamedScope } from '../../../contract/partners/embed-access';
import type { ScopeKind } from '../../../domain/embeds';
import type { Queries } from '../db/database';
import { find, hasRow, only } from '../db/rows';
import { analyses, areas, distributors, organizations, samples } from '../db/schema';
import { scopeTo } from '../db/scope';
import { visibleRows } from '../db/visibility';
import type { PublicContext } from '../http/handler';
import { Refusal } from '../http/refusal';
import type { Caller } from './caller';
import type { Scope } from './grant';

const WIDE = { organizationId: null, areaId: null, analysisId: null };

/** Fills in what holds the thing that an embed is limited to. It checks no rights. */
export async function scopeAround(unscoped: Queries, kind: ScopeKind, id: string): Promise<Scope> {
  if (kind === 'distributor') return { ...WIDE, distributorId: id };
  const { organizationId } =
    kind === 'organization'
      ? { organizationId: id }
      : await find(unscoped, kind === 'area' ? areas : analyses, id);
  return {
    distributorId: (await find(unscoped, organizations, organizationId)).distributorId,
    organizationId,
    areaId: kind === 'area' ? id : null,
    analysisId: kind === 'folio' ? id : null,
  };
}

/** The organisations that a caller works with. For a laboratory, those whose samples it has. */
export function servedBy(unscoped: Queries, caller: Caller): SQL | undefined {
  if (!caller.laboratoryId) return visibleRows(organizations, caller);
  const own = and(eq(samples.organizationId, organizations.id), visibleRows(samples, caller));
  return exists(unscoped.select({ id: samples.id }).from(samples).where(own));
}

/** The scope that a request names, or a 404 when the key's owner cannot see it. */
export async function resolveScope(
  { unscoped }: PublicContext,
  owner: Caller,
  { distributorId, clientId, areaId, folio }: NamedScope,
): Promise<Scope> {
  const db = scopeTo(unscoped, owner);
  if (areaId) return scopeAround(unscoped, 'area', (await find(db, areas, areaId)).id);
  if (folio) {
    const { id } = only(await db.select().from(analyses).where(eq(analyses.folio, folio)));
    return scopeAround(unscoped, 'folio', id);
  }
  async function requireServed(where: SQL): Promise<void> {
    const isServed = and(where, servedBy(unscoped, owner));
    if (!(await hasRow(unscoped, organizations, isServed))) throw new Refusal('not_found');
  }
  if (clientId) {
    await requireServed(eq(organizations.id, clientId));
    return scopeAround(unscoped, 'organization', clientId);
  }
  if (!distributorId) throw Refusal.ofField('scope', 'required');
  if (owner.laboratoryId) await requireServed(eq(organizations.distributorId, distributorId));
  else await find(db, distributors, distributorId);
  return scopeAround(unscoped, 'distributor', distributorId);
}
