import { and, eq, inArray, sql } from 'drizzle-orm';
import type { CalendarDate } from '../../../domain/dates';
import type { Observation, Zone } from '../../../domain/trials/model';
import type { Database } from '../../platform/db/database';
import {
  analyses,
  areas,
  historyImports,
  readings,
  revisions,
  samples,
} from '../../platform/db/schema';
import { depthOfRow, inForceAt } from '../../results/readings/rows';
import { dayOfReading, isWithin, type Span } from './days';

type Packed = [
  id: string,
  zone: string,
  day: CalendarDate,
  outcome: Observation['outcome'],
  value: number | null,
  digits: string,
  qualifier: Observation['qualifier'],
  sample: string | null,
  source: string,
];

/** A trial has tens of thousands of readings and few series, so each series comes as one row. */
const PACKED = sql<Packed[]>`json_agg(json_build_array(
  ${readings.id}, ${readings.areaId}, ${dayOfReading},
  ${readings.outcome}, ${readings.value}, ${readings.digits}, ${readings.qualifier},
  ${revisions.sampleId}, coalesce(${analyses.folio}, ${historyImports.source}, '')))`;

/** The readings of a trial's zones and days, as they stood at `asOf`. */
export async function observationsOf(
  unscoped: Database,
  trial: Span & { zones: Zone[] },
  asOf: Date,
): Promise<Observation[]> {
  const { series, test, kind, method, material, unit, depthTop, depthBottom } = readings;
  const described = { series, test, kind, method, material, unit, depthTop, depthBottom };
  const areaIds = trial.zones.map(({ _id }) => _id);
  const rows = await unscoped
    .select({ ...described, packed: PACKED })
    .from(readings)
    .innerJoin(areas, eq(areas.id, readings.areaId))
    .leftJoin(historyImports, eq(historyImports.id, readings.importId))
    .leftJoin(revisions, eq(revisions.id, readings.revisionId))
    .leftJoin(samples, eq(samples.id, revisions.sampleId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(and(inArray(readings.areaId, areaIds), inForceAt(asOf), isWithin(dayOfReading, trial)))
    .groupBy(...Object.values(described))
    .orderBy(series, test, method, unit);
  return rows.flatMap(({ series, test, kind, method, material, unit, packed, ...depths }) => {
    const depth = depthOfRow(depths);
    return packed.map(([id, zone, day, outcome, value, digits, qualifier, sample, source]) => ({
      series,
      test,
      kind,
      method,
      material,
      unit,
      depth,
      id,
      zone,
      day,
      outcome,
      value,
      digits,
      qualifier,
      sample,
      source,
    }));
  });
}
