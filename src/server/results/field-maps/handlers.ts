import { and, desc, eq, gt, inArray, max, sql } from 'drizzle-orm';
import type * as calls from '../../../contract/results/field-maps';
import { methodKey } from '../../../domain/readings/methods';
import { isSameDepth } from '../../../domain/visits';
import { find, only } from '../../platform/db/rows';
import { areas, historyImports, readings } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { computingQueue } from '../../platform/work/queues';
import { keysOfTest } from '../filters';
import { dayOfReading } from '../readings/days';
import { loadFieldValues, placeCount, placedIn } from './values';

async function mappedVisits(
  { db, now, locale }: Context,
  areaId: string,
  test?: string,
): Promise<calls.MappedVisit[]> {
  await find(db, areas, areaId);
  const ofTest = test === undefined ? undefined : inArray(readings.testKey, keysOfTest(test));
  const rows = await db
    .select({
      takenAt: readings.takenAt,
      importId: sql<string | null>`max(${readings.importId}::text)`,
      source: max(historyImports.source),
    })
    .from(readings)
    .leftJoin(historyImports, eq(historyImports.id, readings.importId))
    .where(and(placedIn(areaId, now), ofTest))
    .groupBy(readings.takenAt)
    .having(gt(placeCount, 1))
    .orderBy(desc(readings.takenAt));
  return rows.map((row) => ({
    takenAt: row.takenAt.toISOString(),
    date: dayOfReading(row, locale.timeZone),
    source: row.source,
  }));
}

function valuesOf(
  { db, now, locale }: Context,
  { areaId, takenAt, series }: { areaId: string; takenAt: string; series?: string },
): Promise<calls.FieldValues> {
  const occasion = { areaId, series, takenAt: new Date(takenAt) };
  return loadFieldValues(db, { ...occasion, asOf: now, timeZone: locale.timeZone });
}

export const listMappedVisits: Handler<typeof calls.listMappedVisits> = async (context) => ({
  visits: await mappedVisits(context, context.input.areaId),
});

export const getFieldValues: Handler<typeof calls.getFieldValues> = (context) =>
  valuesOf(context, context.input);

export const getClassedZones: Handler<typeof calls.getClassedZones> = async (context) => {
  const { breaks, unit } = context.input;
  if (breaks.some((least, index) => least <= (breaks[index - 1] ?? -1)))
    throw Refusal.ofField('breaks', 'before_previous');
  const { boundary, places, series } = await valuesOf(context, context.input);
  const field = { boundary, places };
  return computingQueue.runJob(context.requester, 'zonesOf', field, only(series), unit, breaks);
};

export const getSurface: Handler<typeof calls.getSurface> = async (context) => {
  const { areaId, test, testMethod, date, depth, at = [] } = context.input;
  const isWanted = (one: calls.FieldSeries): boolean =>
    keysOfTest(test).some((key) => one.series.startsWith(`${key}|`)) &&
    (!testMethod || methodKey(one.method) === methodKey(testMethod)) &&
    (!depth || (one.depth !== null && isSameDepth(one.depth, depth)));
  const topOf = (one: calls.FieldSeries): number => one.depth?.top ?? 0;
  const isInWater = (one: calls.FieldSeries): number => Number(methodKey(one.method) === 'water');

  for (const visit of await mappedVisits(context, areaId, test)) {
    if (date && visit.date > date) continue;
    const { places, series } = await valuesOf(context, { areaId, takenAt: visit.takenAt });
    const [chosen] = series
      .filter(isWanted)
      .sort(
        (a, b) =>
          topOf(a) - topOf(b) ||
          isInWater(b) - isInWater(a) ||
          b.readings.length - a.readings.length,
      );
    if (chosen) return computingQueue.runJob(context.requester, 'valuesAt', places, chosen, at);
  }
  const nothing = { error: null, meanError: null, isLogarithmic: false, unit: '' };
  return { ...nothing, method: 'none', values: at.map(() => null) };
};
