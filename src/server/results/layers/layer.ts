/** The reading by which a layer colours each area. */
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Layer } from '../../../contract/results/layers';
import { batchesOf } from '../../../domain/batches';
import { addDays, type CalendarDate } from '../../../domain/dates';
import { mayBeThreat } from '../../../domain/readings/findings';
import { starterOrganism } from '../../../domain/readings/identity';
import { lookOfLevel, lookOfTrend, looksOfTest } from '../../../domain/readings/layers';
import { AREA_LAYERS } from '../../../domain/readings/looks';
import type { Change } from '../../../domain/readings/reading';
import { isOld, standingOfArea, standingOfTest } from '../../../domain/readings/standing';
import { latestReadings, readings } from '../../platform/db/schema';
import { standingsOf, todayOf, type Onlooker } from '../attention/views';
import { keysOfTest } from '../filters';
import { dayOfReading } from '../readings/days';
import { latestIn } from '../readings/recent';
import type { ReadingRow } from '../readings/rows';

export interface LayerChoice {
  /** `threat`, `trend` or a test. */
  layer: string;
  date?: CalendarDate;
  withReadings?: boolean;
}

const { areaId, takenAt, importId, test, kind, organismType, harm, method, material } = readings;
const { outcome, value, digits, qualifier, unit, level } = readings;
const SHOWN = {
  ...{ areaId, takenAt, importId, test, kind, organismType, harm, method, material },
  ...{ outcome, value, digits, qualifier, unit, level },
};

type Chosen = Pick<ReadingRow, keyof typeof SHOWN> & { change: Change | null };

const BATCH_AREAS = 500;

export function testOf(layer: string): string | undefined {
  return AREA_LAYERS.some((name) => name === layer) ? undefined : layer;
}

async function today({ db }: Onlooker, areaIds: string[], layer: string): Promise<Chosen[]> {
  const { table, where } = await standingsOf(db, testOf(layer));
  const [readingId, change] =
    layer === 'trend' ? [table.trendReadingId, table.trend] : [table.readingId, table.change];
  return db
    .select({ ...SHOWN, change })
    .from(table)
    .innerJoin(readings, eq(readings.id, readingId))
    .where(and(where, sql`${table.areaId} = any(${sql.param(areaIds)})`));
}

/** What had been sampled by then, as it reads today: a value that was corrected later was never true. */
async function earlier(
  { db, locale }: Onlooker,
  areaIds: string[],
  { layer, date }: { layer: string; date: CalendarDate },
): Promise<Chosen[]> {
  const name = testOf(layer);
  const which = name
    ? inArray(latestReadings.testKey, keysOfTest(name))
    : eq(latestReadings.kind, 'threat');
  const until = { day: addDays(date, 1), timeZone: locale.timeZone };
  const chosen: Chosen[] = [];
  for (const batch of batchesOf(areaIds, BATCH_AREAS)) {
    for (const latest of (await latestIn(db, batch, which, until)).values()) {
      const standing = (name ? standingOfTest : standingOfArea)(latest);
      if (standing) chosen.push(layer === 'trend' ? standing.trend : standing.lead);
    }
  }
  return chosen;
}

/** `limits` has each area's age limit. An area that the layer says nothing of is left out. */
export async function layerOf(
  onlooker: Onlooker,
  limits: Map<string, number>,
  { layer, date: wanted, withReadings }: LayerChoice,
): Promise<Layer> {
  const now = todayOf(onlooker);
  const date = wanted && wanted < now ? wanted : undefined;
  const areaIds = [...limits.keys()];
  const chosen = await (date
    ? earlier(onlooker, areaIds, { layer, date })
    : today(onlooker, areaIds, layer));

  const mapped = chosen
    .filter((reading) => testOf(layer) || mayBeThreat(reading))
    .map((reading) => {
      const day = dayOfReading(reading, onlooker.locale.timeZone);
      const id = reading.areaId ?? '';
      const isThreat = mayBeThreat(reading);
      return {
        ...reading,
        areaId: id,
        kind: isThreat ? 'threat' : reading.kind,
        disease: (isThreat && starterOrganism(reading.test)?.disease) || null,
        date: day,
        isHistory: reading.importId !== null,
        isOld: isOld(day, date ?? now, limits.get(id) ?? Infinity),
      };
    });
  const { lookOf, thirds } = testOf(layer)
    ? looksOfTest(mapped)
    : { lookOf: layer === 'trend' ? lookOfTrend : lookOfLevel, thirds: null };
  const results = mapped.map((reading) => ({
    areaId: reading.areaId,
    isOld: reading.isOld,
    look: lookOf(reading),
    reading: withReadings ? reading : undefined,
  }));
  return { results, thirds };
}
