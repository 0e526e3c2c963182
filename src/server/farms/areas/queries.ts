import { and, desc, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Area } from '../../../contract/farms/areas';
import { containing } from '../../platform/db/search';
import { allCycles, presentCycle } from '../crop-cycles/queries';
import type { Queries } from '../../platform/db/database';
import { find, type Row } from '../../platform/db/rows';
import { groupBy } from '../../../domain/group';
import { areas, cropCycles, samples } from '../../platform/db/schema';
import type { Builder, Slots } from '../../platform/db/statement';

export type AreaRow = Row<typeof areas>;
type SampleState = Area['samples'][number];

interface Listed {
  area: AreaRow;
  cycle: Row<typeof cropCycles> | null;
  sample: SampleState | null;
}

const SAMPLE_STATE = { _id: samples.id, status: samples.status };

function present(row: AreaRow, cycles: Row<typeof cropCycles>[], states: SampleState[]): Area {
  return {
    _id: row.id,
    name: row.name,
    status: row.status,
    statusReason: row.statusReason,
    previousStatus: row.previousStatus,
    outlineVersion: row.outlineVersion,
    areaType: row.areaType,
    polygon: row.polygon,
    geometry: row.geometry,
    location: row.location,
    targetLocations: row.targetLocations,
    landUse: row.landUse,
    assignedTo: row.assignedTo,
    areaSize: row.hectares,
    irrigationSystem: row.irrigation,
    cropCycles: cycles.map(presentCycle),
    samples: states,
    organization: row.organizationId,
    client: row.organizationId,
    cropZoneName: row.name,
    error: row.kitError,
    archived: row.archivedAt !== null,
  };
}

/** A client's areas that are not archived. With `search`, those that have it in their name. */
export function areasInUse(organizationId: string, search?: string): SQL | undefined {
  const ofClient = eq(areas.organizationId, organizationId);
  return and(ofClient, isNull(areas.archivedAt), containing(areas.search, search));
}

/**
 * Areas by name, each with its current crop cycle and its latest sample. The page is picked first,
 * so that nothing is joined to the rows before it.
 */
export function selectListed(
  db: Queries,
  where: SQL | undefined,
  page?: Slots<{ limit: number; offset: number }>,
): Builder<Listed[]> {
  const all = db.select().from(areas).where(where).orderBy(areas.sortKey, areas.id);
  const area = (page ? all.limit(page.limit).offset(page.offset) : all).as('area');
  const cycle = db
    .select()
    .from(cropCycles)
    .where(eq(cropCycles.areaId, area.id))
    .orderBy(desc(cropCycles.number))
    .limit(1)
    .as('cycle');
  const sample = db
    .select(SAMPLE_STATE)
    .from(samples)
    .where(eq(samples.areaId, area.id))
    .orderBy(desc(samples.createdAt), samples.round, samples.id)
    .limit(1)
    .as('sample');
  return db
    .select()
    .from(area)
    .leftJoinLateral(cycle, sql`true`)
    .leftJoinLateral(sample, sql`true`)
    .orderBy(area.sortKey, area.id);
}

/** Areas for a list: each with only its latest sample and, unless `withHistory`, crop cycle. */
export async function presentAreas(
  db: Queries,
  rows: Listed[],
  withHistory = false,
): Promise<Area[]> {
  const ids = rows.map(({ area }) => area.id);
  const history = groupBy(withHistory ? await allCycles(db, ids) : [], (cycle) => cycle.areaId);
  return rows.map(({ area, cycle, sample }) =>
    present(area, history.get(area.id) ?? (cycle ? [cycle] : []), sample ? [sample] : []),
  );
}

/** One area with its whole history. */
export async function loadArea(db: Queries, id: string): Promise<Area> {
  return present(
    await find(db, areas, id),
    await allCycles(db, [id]),
    await db
      .select(SAMPLE_STATE)
      .from(samples)
      .where(eq(samples.areaId, id))
      .orderBy(samples.createdAt, samples.round, samples.id),
  );
}
