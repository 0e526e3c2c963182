import { and, eq, inArray, sql } from 'drizzle-orm';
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

/** The readings of a trial's zones and days, as they stood at `asOf`. */
export async function observationsOf(
  unscoped: Database,
  trial: Span & { zones: Zone[] },
  asOf: Date,
): Promise<Observation[]> {
  const { id, series, test, kind, method, material, unit, depthTop, depthBottom } = readings;
  const { outcome, value, digits, qualifier } = readings;
  const areaIds = trial.zones.map(({ _id }) => _id);
  const rows = await unscoped
    .select({
      ...{ id, series, test, kind, method, material, unit, depthTop, depthBottom },
      ...{ outcome, value, digits, qualifier },
      zone: areas.id,
      day: dayOfReading,
      sample: revisions.sampleId,
      source: sql<string>`coalesce(${analyses.folio}, ${historyImports.source}, '')`,
    })
    .from(readings)
    .innerJoin(areas, eq(areas.id, readings.areaId))
    .leftJoin(historyImports, eq(historyImports.id, readings.importId))
    .leftJoin(revisions, eq(revisions.id, readings.revisionId))
    .leftJoin(samples, eq(samples.id, revisions.sampleId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(and(inArray(readings.areaId, areaIds), inForceAt(asOf), isWithin(dayOfReading, trial)));
  return rows.map(({ depthTop, depthBottom, ...row }) => ({
    ...row,
    depth: depthOfRow({ depthTop, depthBottom }),
  }));
}
