import { and, eq, inArray } from 'drizzle-orm';
import type { FarmUnit, ProposalTerms, Protocol } from '../../../contract/advice/proposal';
import { round } from '../../../domain/numbers';
import { totalCents, treatedSurface } from '../../../domain/pricing';
import { currentVersion, isResized } from '../../../domain/proposals';
import type { Queries } from '../../platform/db/database';
import { idsOf, type Row } from '../../platform/db/rows';
import { groupBy } from '../../../domain/group';
import { areas, proposalAreas, proposals, protocols, users } from '../../platform/db/schema';
import { FARM_UNIT } from './units';
import { only } from '../../platform/db/rows';

export const FIRST_PROTOCOL_CODE = 'R-000001';

export type ProtocolRow = Row<typeof protocols>;
export type ProposalRow = Row<typeof proposals>;

/** `ha` is the size that the version was saved with. */
type SavedUnit = FarmUnit & { haNow: number };

function presentTerms(row: ProposalRow, units: SavedUnit[]): ProposalTerms {
  const surface = treatedSurface(units.map(({ ha }) => ha));
  const { priceCents } = row;
  return {
    ...row,
    _id: row.id,
    version: row.number,
    isAccepted: row.acceptedAt !== null,
    target: row.objective,
    cycleLength: row.months,
    farmUnitList: units.map((unit) => ({ ...unit, ha: round(unit.ha, 2) })),
    hasResizedUnit: !row.acceptedAt && units.some(({ ha, haNow }) => isResized(ha, haNow)),
    surface,
    price: priceCents === null ? null : priceCents / 100,
    totalPrice: priceCents === null ? null : totalCents(priceCents, surface) / 100,
    createdAt: row.createdAt.toISOString(),
  };
}

/** Protocols with the terms of each of their versions, oldest first. */
export async function presentProtocols(db: Queries, rows: ProtocolRow[]): Promise<Protocol[]> {
  const ids = idsOf(rows);
  const versions = await db
    .select()
    .from(proposals)
    .where(inArray(proposals.protocolId, ids))
    .orderBy(proposals.number);
  const units = await db
    .select({
      ...FARM_UNIT,
      proposalId: proposalAreas.proposalId,
      ha: proposalAreas.hectares,
      haNow: areas.hectares,
    })
    .from(proposalAreas)
    .innerJoin(areas, eq(areas.id, proposalAreas.areaId))
    .where(inArray(proposalAreas.proposalId, idsOf(versions)))
    .orderBy(areas.sortKey, areas.id);
  const byFarm = await db
    .select({ id: protocols.id })
    .from(protocols)
    .innerJoin(users, eq(users.id, protocols.createdBy))
    .where(and(inArray(protocols.id, ids), eq(users.organizationId, protocols.organizationId)));
  const unitsOf = groupBy(units, (unit) => unit.proposalId);
  const versionsOf = groupBy(versions, (version) => version.protocolId);

  return rows.map(({ id, organizationId, code, name, status, createdAt }) => {
    const profits = (versionsOf.get(id) ?? []).map((version) =>
      presentTerms(version, unitsOf.get(version.id) ?? []),
    );
    const crops = currentVersion(profits)?.crops ?? [];
    return {
      _id: id,
      client: organizationId,
      code,
      protocolName: name,
      status,
      crops,
      cropName: crops[0] ?? '',
      createdByFarm: byFarm.some((row) => row.id === id),
      createdAt: createdAt.toISOString(),
      profits,
    };
  });
}

export async function withVersions(db: Queries, row: ProtocolRow): Promise<Protocol> {
  return only(await presentProtocols(db, [row]));
}
