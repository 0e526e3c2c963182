/** Readings as they are stored, and as they are loaded again. */
import { and, eq, gt, inArray, isNotNull, isNull, lte, or, type SQL } from 'drizzle-orm';
import type { ShownReading } from '../../../contract/results/reading';
import { groupBy } from '../../../domain/group';
import type { Depth } from '../../../domain/readings/depth';
import { depthOf } from '../../../domain/readings/sample-depth';
import { seriesKey, starterOrganism, testKey } from '../../../domain/readings/identity';
import type { Reading } from '../../../domain/readings/reading';
import type { Queries } from '../../platform/db/database';
import { idsOf, type Row } from '../../platform/db/rows';
import { historyImports, readings } from '../../platform/db/schema';

export type ReadingRow = Row<typeof readings>;
export type NewReading = typeof readings.$inferInsert & Reading & { series: string };

/** A stored reading with what a reply and a series need of it. */
export type LoadedReading = ReadingRow & ShownReading & { date: string; source: string | null };

export interface Whereabouts extends Pick<
  ReadingRow,
  'organizationId' | 'areaId' | 'lat' | 'lng' | 'plantPart' | 'takenAt'
> {
  depth: Depth | null;
}

/** Each column is named, because spreading is many times slower and a batch has thousands. */
export function storedReading(reading: Reading, where: Whereabouts, position: number): NewReading {
  const { depth } = where;
  return {
    organizationId: where.organizationId,
    areaId: where.areaId,
    lat: where.lat,
    lng: where.lng,
    plantPart: where.plantPart,
    takenAt: where.takenAt,
    test: reading.test,
    kind: reading.kind,
    organismType: reading.organismType,
    harm: reading.harm,
    method: reading.method,
    material: reading.material,
    unit: reading.unit,
    low: reading.low,
    high: reading.high,
    outcome: reading.outcome,
    value: reading.value,
    digits: reading.digits,
    qualifier: reading.qualifier,
    cq: reading.cq,
    interpretation: reading.interpretation,
    level: reading.level,
    isPending: reading.isPending ?? false,
    position,
    depthTop: depth?.top ?? null,
    depthBottom: depth?.bottom ?? null,
    testKey: testKey(reading),
    series: seriesKey(reading, where),
  };
}

export function depthOfRow(row: Pick<ReadingRow, 'depthTop' | 'depthBottom'>): Depth | null {
  return depthOf(row.depthTop, row.depthBottom);
}

export function diseaseOf({ kind, test }: Pick<Reading, 'kind' | 'test'>): string | null {
  return (kind === 'threat' && starterOrganism(test)?.disease) || null;
}

/** The readings that stand today. */
export const isCurrent = and(isNotNull(readings.publishedAt), isNull(readings.replacedAt));

export function inForceAt(asOf: Date): SQL | undefined {
  return and(
    lte(readings.publishedAt, asOf),
    or(isNull(readings.replacedAt), gt(readings.replacedAt, asOf)),
  );
}

/** Oldest first, and in their own order within a revision. */
export async function loadReadings(db: Queries, where: SQL | undefined): Promise<LoadedReading[]> {
  const rows = await db
    .select({ row: readings, source: historyImports.source })
    .from(readings)
    .leftJoin(historyImports, eq(historyImports.id, readings.importId))
    .where(where)
    .orderBy(readings.takenAt, readings.position, readings.series);
  return rows.map(({ row, source }) => ({
    ...row,
    source,
    date: row.takenAt.toISOString(),
    disease: diseaseOf(row),
  }));
}

/** Gives a way to look up the readings of each of these revisions. */
export async function readingsOfRevisions(
  db: Queries,
  revisions: readonly { id: string }[],
): Promise<(revision: { id: string }) => LoadedReading[]> {
  const ids = idsOf(revisions);
  const loaded = await loadReadings(db, inArray(readings.revisionId, ids));
  const byRevision = groupBy(loaded, ({ revisionId }) => revisionId);
  return ({ id }) => byRevision.get(id) ?? [];
}
