import { desc, eq, inArray } from 'drizzle-orm';
import type { Area } from '../../contract/areas';
import { latestCycles, presentCycle } from '../crop-cycles/queries';
import type { Queries } from '../db/database';
import { byIds, find, groupBy, type Row } from '../db/rows';
import { areas, cropCycles, samples } from '../db/schema';

type AreaRow = Row<typeof areas>;
type SampleState = Area['samples'][number];

const SAMPLE_STATE = { _id: samples.id, status: samples.status, areaId: samples.areaId };

function present(row: AreaRow, cycles: Row<typeof cropCycles>[], states: SampleState[]): Area {
  return {
    _id: row.id,
    name: row.name,
    status: row.status,
    statusReason: row.statusReason,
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

function allCycles(db: Queries, areaIds: string[]): Promise<Row<typeof cropCycles>[]> {
  return db
    .select()
    .from(cropCycles)
    .where(inArray(cropCycles.areaId, areaIds))
    .orderBy(cropCycles.number);
}

const latestSamples = byIds((db, among) =>
  db
    .selectDistinctOn([samples.areaId], SAMPLE_STATE)
    .from(samples)
    .where(among(samples.areaId))
    .orderBy(samples.areaId, desc(samples.createdAt), samples.round, samples.id),
);

/** Areas for a list: each with only its latest sample and, unless `withHistory`, crop cycle. */
export async function presentAreas(
  db: Queries,
  rows: AreaRow[],
  withHistory = false,
): Promise<Area[]> {
  const ids = rows.map(({ id }) => id);
  const cycles = groupBy(
    await (withHistory ? allCycles : latestCycles)(db, ids),
    (cycle) => cycle.areaId,
  );
  const states = groupBy(await latestSamples(db, ids), (sample) => sample.areaId);
  return rows.map((row) => present(row, cycles.get(row.id) ?? [], states.get(row.id) ?? []));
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
