import { and, desc, eq, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/divisions';
import { shapeKey } from '../../../domain/geometry/imported';
import { recordFarmEvent } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { find, updateRow, type Row } from '../../platform/db/rows';
import { areas, divisions, visits } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import type { AreaRow } from './queries';

/** The one that is open, or else the last. Phones with no signal can leave two open, and then the later. */
export async function currentVisit(
  db: Queries,
  areaId: string,
): Promise<Row<typeof visits> | undefined> {
  const [visit] = await db
    .select()
    .from(visits)
    .where(eq(visits.areaId, areaId))
    .orderBy(desc(isNull(visits.endedAt)), desc(visits.startedAt), visits.id)
    .limit(1);
  return visit;
}

async function latestDivision(
  db: Queries,
  areaId: string,
): Promise<Row<typeof divisions> | undefined> {
  const isLatest = and(eq(divisions.areaId, areaId), isNull(divisions.replacedAt));
  return (await db.select().from(divisions).where(isLatest))[0];
}

export async function loadDivided(db: Queries, area: AreaRow): Promise<calls.DividedArea> {
  const visit = await currentVisit(db, area.id);
  const row =
    visit && !visit.endedAt
      ? await find(db, divisions, visit.divisionId)
      : await latestDivision(db, area.id);
  const division = row && {
    ...row,
    _id: row.id,
    isOutdated: shapeKey(row.boundary) !== shapeKey(area),
  };
  return { _id: area.id, client: area.organizationId, division: division ?? null };
}

export const getDivision: Handler<typeof calls.getDivision> = async ({ db, input }) => ({
  divided: await loadDivided(db, await find(db, areas, input.id)),
});

export const divideArea: Handler<typeof calls.divideArea> = async (context) => {
  const { db, input, now } = context;
  const { divide } = await import('../../../domain/parts/divide');
  const area = await find(db, areas, input.id, { lock: true });
  if (area.archivedAt) throw new Refusal('area_archived');
  if ((await currentVisit(db, area.id))?.endedAt === null) throw new Refusal('visit_open');
  const replaced = await latestDivision(db, area.id);
  if (replaced?.id !== input.replaces) throw new Refusal('edit_conflict');
  const { parts, fault } = divide(area, input);
  if (fault) throw new Refusal('invalid_division', { division: fault });

  const { id: areaId, organizationId, polygon, geometry, location } = area;
  if (replaced) await updateRow(db, divisions, replaced.id, { replacedAt: now });
  await db.insert(divisions).values({
    organizationId,
    areaId,
    kind: input.grid ? 'grid' : input.zones ? 'zones' : 'points',
    grid: input.grid,
    boundary: { polygon, geometry, location },
    parts,
    createdAt: now,
  });
  await recordFarmEvent(context, 'area', area, 'divided');
  return { divided: await loadDivided(db, area) };
};
