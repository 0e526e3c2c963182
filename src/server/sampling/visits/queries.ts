import { eq } from 'drizzle-orm';
import type { Bag, Visit, VisitedArea } from '../../../contract/sampling/visits';
import { iso } from '../../../domain/dates';
import type { Part } from '../../../domain/parts/part';
import { currentVisit } from '../../farms/areas/divisions';
import type { Queries } from '../../platform/db/database';
import { find, only, type Row } from '../../platform/db/rows';
import { divisions, kits, samples, visits, type areas } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';

export type VisitRow = Row<typeof visits>;

export function visitsTo(db: Queries, areaId: string): Promise<VisitRow[]> {
  return db.select().from(visits).where(eq(visits.areaId, areaId)).orderBy(visits.startedAt);
}

export function isKnownAs({ id, joinedIds }: VisitRow, visitId: string): boolean {
  return id === visitId || joinedIds.includes(visitId);
}

/** Whoever changes a visit has locked its area. */
export async function findVisit(
  db: Queries,
  { areaId, visitId }: { areaId: string; visitId: string },
): Promise<VisitRow> {
  return only((await visitsTo(db, areaId)).filter((visit) => isKnownAs(visit, visitId)));
}

export async function findPart(db: Queries, visit: VisitRow, number: number): Promise<Part> {
  const part = (await find(db, divisions, visit.divisionId)).parts[number - 1];
  if (!part) throw Refusal.ofField('part', 'not_allowed');
  return part;
}

export function occasionOf(visit: VisitRow): Pick<Visit, 'divisionId' | 'startDate' | 'endDate'> {
  const { divisionId, startedAt, endedAt } = visit;
  return { divisionId, startDate: startedAt.toISOString(), endDate: iso(endedAt) };
}

export async function bagsOf(db: Queries, visitId: string): Promise<Bag[]> {
  const { id, part, depthTopCm, depthCm, status, samplerId } = samples;
  const rows = await db
    .select({ _id: id, part, depthTopCm, depthCm, status, samplerId, code: kits.code })
    .from(samples)
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .where(eq(samples.visitId, visitId))
    .orderBy(samples.finishedAt, samples.updatedAt, id);
  return rows
    .filter((row) => row.status !== 'CANCELLED')
    .map((row) => ({
      ...row,
      part: row.part ?? 0,
      code: row.code ?? '',
      depth: { top: row.depthTopCm ?? 0, bottom: row.depthCm ?? 0 },
    }));
}

export async function loadVisited(db: Queries, area: Row<typeof areas>): Promise<VisitedArea> {
  const row = await currentVisit(db, area.id);
  const visit = row && { ...row, ...occasionOf(row), _id: row.id, bags: await bagsOf(db, row.id) };
  return { _id: area.id, client: area.organizationId, visit: visit ?? null };
}
