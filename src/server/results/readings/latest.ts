import { eq, inArray } from 'drizzle-orm';
import { batchesOf } from '../../../domain/batches';
import { groupBy } from '../../../domain/group';
import { mayBeThreat } from '../../../domain/readings/findings';
import { latestOf } from '../../../domain/readings/latest';
import {
  concernOf,
  isRising,
  standingOfArea,
  standingOfTest,
  type Standing,
} from '../../../domain/readings/standing';
import { inSmallestUnit } from '../../../domain/readings/units';
import { insertMany } from '../../platform/db/bulk';
import type { Database } from '../../platform/db/database';
import { takeTurn } from '../../platform/db/numbering';
import type { Row } from '../../platform/db/rows';
import { areaStandings, latestReadings, revisions, samples } from '../../platform/db/schema';

import { inLastVisits, type SeriesName } from './recent';
import { loadReadings } from './rows';

type LatestRow = Row<typeof latestReadings>;
type Ranking = Pick<LatestRow, 'urgency' | 'trendReadingId' | 'trend' | 'trendUrgency'>;
type Unranked = Omit<LatestRow, keyof Ranking | 'leads'> & { date: string };

const BATCH_AREAS = 100;

/** Whoever changes a client's series calls this first, so that each sees what the other wrote. */
export function lockSeries(unscoped: Database, organizationId: string): Promise<void> {
  return takeTurn(unscoped, `series ${organizationId}`);
}

/** Each series' last two visits are all that its standing depends on, however long it is. */
async function workOut(unscoped: Database, names: SeriesName[]): Promise<Unranked[]> {
  const recent = await loadReadings(unscoped, inLastVisits(names, 2));
  const latest = [...groupBy(recent, ({ areaId }) => areaId).values()].flatMap(latestOf);
  const sampled = await unscoped
    .select({ id: revisions.id, crop: samples.crop })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .where(inArray(revisions.id, [...new Set(latest.flatMap((one) => one.revisionId ?? []))]));
  const crops = new Map<string | null, string>(sampled.map(({ id, crop }) => [id, crop]));

  return latest.map((reading) => {
    const { series, organizationId, test, testKey, takenAt, date, outcome, level } = reading;
    const { value, unit } = inSmallestUnit(reading.value ?? 0, reading.unit);
    return {
      ...{ series, organizationId, test, testKey, takenAt, date, outcome, level },
      areaId: reading.areaId ?? '',
      readingId: reading.id,
      kind: mayBeThreat(reading) ? 'threat' : reading.kind,
      change: reading.change,
      publishedAt: reading.publishedAt ?? takenAt,
      isHistory: reading.importId !== null,
      crop: crops.get(reading.revisionId) ?? null,
      amount: reading.value === null ? null : value,
      amountUnit: unit,
    };
  });
}

/** Of two areas at one level, the one that is rising comes first. */
function rankingOf({ lead, trend }: Standing<Unranked>): Ranking {
  return {
    urgency: 2 * concernOf(lead) + Number(lead.kind === 'threat' && isRising(trend.change)),
    trendReadingId: trend.readingId,
    trend: trend.change,
    trendUrgency: concernOf(trend),
  };
}

function rankByTest(ofArea: Unranked[]): LatestRow[] {
  return [...groupBy(ofArea, ({ testKey }) => testKey).values()].flatMap((own) => {
    const standing = standingOfTest(own);
    if (!standing) return [];
    return own.map((row) => ({ ...row, ...rankingOf(standing), leads: row === standing.lead }));
  });
}

function rankArea(ofArea: Unranked[]): Row<typeof areaStandings> | [] {
  const standing = standingOfArea(ofArea);
  if (!standing) return [];
  const row = { ...standing.lead, ...rankingOf(standing) };
  // Only a threat's level and change are the area's.
  return row.kind === 'threat' ? row : { ...row, level: null, change: null, trend: null };
}

async function renewAreas(unscoped: Database, names: SeriesName[]): Promise<void> {
  const areaIds = [...new Set(names.map(({ areaId }) => areaId))];
  const changed = new Set(names.map(({ areaId, series }) => `${areaId} ${series}`));
  const before = await unscoped
    .delete(latestReadings)
    .where(inArray(latestReadings.areaId, areaIds))
    .returning();
  const kept = before
    .filter(({ areaId, series }) => !changed.has(`${areaId} ${series}`))
    .map((row) => ({ ...row, date: row.takenAt.toISOString() }));
  const all = [...kept, ...(await workOut(unscoped, names))];
  const byArea = [...groupBy<Unranked, string>(all, ({ areaId }) => areaId).values()];

  await unscoped.delete(areaStandings).where(inArray(areaStandings.areaId, areaIds));
  await insertMany(unscoped, latestReadings, byArea.flatMap(rankByTest));
  await insertMany(unscoped, areaStandings, byArea.flatMap(rankArea));
}

/** Works out again where these series and their areas stand. A sample with no area has no series. */
export async function renewLatest(
  unscoped: Database,
  changed: readonly { areaId?: string | null; series: string }[],
): Promise<void> {
  const byArea = [...groupBy(changed, ({ areaId }) => areaId)].flatMap(([areaId, own]) => {
    const series = [...new Set(own.map((one) => one.series))];
    return areaId ? [series.map((one) => ({ areaId, series: one }))] : [];
  });
  for (const batch of batchesOf(byArea, BATCH_AREAS)) await renewAreas(unscoped, batch.flat());
}
