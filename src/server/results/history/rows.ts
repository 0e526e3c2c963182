/** Turns the rows of a call into readings, and finds those that are there already. */
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import type { HistoryRow } from '../../../contract/results/history';
import { dayIn, isStillToCome } from '../../../domain/dates';
import { groupBy } from '../../../domain/group';
import { describerFor, readingOf, type Describe } from '../../../domain/readings/entries';
import { propertyCode } from '../../../domain/readings/identity';
import { levelOf } from '../../../domain/readings/levels';
import type { Reading } from '../../../domain/readings/reading';
import { isSamePlace } from '../../../domain/readings/series';
import { convert } from '../../../domain/readings/units';
import { countOf, find } from '../../platform/db/rows';
import { areas, organizations, readings } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { isCurrent, storedReading, type NewReading } from '../readings/rows';

type Value = HistoryRow['values'][number];

/** Knows the names in the client's own results too, so `isThreat` is needed once for each. */
async function describerOf({ db }: Context, client: string, rows: HistoryRow[]): Promise<Describe> {
  const names = [...new Set(rows.flatMap(({ values }) => values.map(({ test }) => test)))];
  const unbuilt = names.filter((name) => !propertyCode(name));
  const { test, kind, organismType } = readings;
  const known = await db
    .selectDistinctOn([test], { test, kind, organismType })
    .from(readings)
    .where(and(eq(readings.organizationId, client), inArray(test, unbuilt)));
  const blank = { harm: '', method: '', material: 'soil', unit: '' } as const;
  return describerFor(known.map((row) => ({ ...row, ...blank })));
}

function kindOf({ test, kind, isThreat }: Value): Value['kind'] {
  if (kind || isThreat === undefined || propertyCode(test)) return kind;
  return isThreat ? 'threat' : 'beneficial';
}

function readingFrom(
  value: Value,
  describe: Describe,
  kinds: Map<string, Value['kind']>,
): Reading | null {
  const entry = {
    ...value,
    kind: kindOf(value) ?? kinds.get(value.test),
    interpretation: value.level ?? value.interpretation,
  };
  const test = describe(entry);
  const reading = test && readingOf(entry, test);
  return reading && { ...reading, level: levelOf(reading.interpretation) };
}

export async function readingsFrom(
  context: Context,
  client: string,
  rows: HistoryRow[],
): Promise<NewReading[]> {
  const { db, now } = context;
  await find(db, organizations, client);
  const areaIds = [...new Set(rows.map(({ areaId }) => areaId))];
  const own = and(inArray(areas.id, areaIds), eq(areas.organizationId, client));
  if ((await countOf(db, areas, own)) < areaIds.length) throw new Refusal('not_found');

  const describe = await describerOf(context, client, rows);
  const stated = rows.flatMap(({ values }) => values).filter(kindOf);
  const kinds = new Map(stated.map((value) => [value.test, kindOf(value)]));
  return rows.flatMap(({ areaId, date, location, depth = null, values }, row) => {
    if (isStillToCome(date, now)) throw Refusal.ofField(`rows.${row}.date`, 'in_future');
    const takenAt = new Date(`${date}T12:00Z`);
    const { lat = null, lng = null } = location ?? {};
    const where = { organizationId: client, areaId, lat, lng, depth, plantPart: null, takenAt };
    return values.map((value, index) => {
      const reading = readingFrom(value, describe, kinds);
      if (!reading) throw Refusal.ofField(`rows.${row}.values.${index}.isThreat`, 'required');
      return storedReading(reading, where, row);
    });
  });
}

export interface Sorted {
  added: NewReading[];
  /** The stored readings that the others repeat. */
  repeatedIds: string[];
  differing: number;
}

type Stored = Pick<NewReading, 'lat' | 'lng' | 'outcome' | 'qualifier' | 'value' | 'unit'>;

/** A reading of the whole area may be the repeat of one that has its point. */
function mayBeSamePlace(a: Stored, b: Stored): boolean {
  return !a.lat || !b.lat || isSamePlace(a, b);
}

function isSameValue(a: Stored, b: Stored): boolean {
  const value = a.value === null ? null : convert(a.value, a.unit, b.unit);
  return a.outcome === b.outcome && a.qualifier === b.qualifier && value === b.value;
}

/** Each stored reading is the repeat of one at most, so equal replicates in a file all count. */
export async function sortOutRepeats(
  { db, locale }: Context,
  given: NewReading[],
): Promise<Sorted> {
  const { id, areaId, series, takenAt, importId, lat, lng, outcome, qualifier, value, unit } =
    readings;
  const areaIds = [...new Set(given.map((reading) => reading.areaId ?? ''))];
  const days = [...new Set(given.map((reading) => reading.takenAt.getTime()))].map(
    (time) => new Date(time),
  );
  const stored = await db
    .select({ id, areaId, series, takenAt, importId, lat, lng, outcome, qualifier, value, unit })
    .from(readings)
    .where(and(isCurrent, inArray(areaId, areaIds), or(isNull(importId), inArray(takenAt, days))));
  const dayOf = (at: Date): string => at.toISOString().slice(0, 10);
  const unmatched = groupBy(stored, (old) => {
    const day = old.importId ? dayOf(old.takenAt) : dayIn(old.takenAt, locale.timeZone);
    return `${old.areaId} ${old.series} ${day}`;
  });
  const peersOf = (reading: NewReading): typeof stored =>
    unmatched.get(`${reading.areaId} ${reading.series} ${dayOf(reading.takenAt)}`) ?? [];

  const repeatedIds: string[] = [];
  const added = given.filter((reading) => {
    const peers = peersOf(reading);
    const same = peers.findIndex(
      (old) => mayBeSamePlace(old, reading) && isSameValue(old, reading),
    );
    if (same >= 0) repeatedIds.push(...peers.splice(same, 1).map((old) => old.id));
    return same < 0;
  });
  const differing = added.filter((reading) =>
    peersOf(reading).some((old) => mayBeSamePlace(old, reading)),
  );
  return { added, repeatedIds, differing: differing.length };
}
