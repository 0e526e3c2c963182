import { and, eq, inArray, sql } from 'drizzle-orm';
import type * as calls from '../../contract/results/peers';
import { fifthAmong, type PeerCounts } from '../../domain/readings/peers';
import { inSmallestUnit } from '../../domain/readings/units';
import { rowsOf } from '../platform/db/database';
import { find } from '../platform/db/rows';
import { organizations, readings, revisions, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { isInUse } from './filters';
import { isCurrent, loadReadings } from './readings/rows';

/**
 * Only what a laboratory published is ranked, and only against the same. Whoever could choose a
 * value, as an import does, could move it until the fifth changed, and so find a neighbour's.
 */
export const rankAmongPeers: Handler<typeof calls.rankAmongPeers> = async (context) => {
  const { db, unscoped, input } = context;
  const { id, crop, organizationId, areaId } = await find(db, samples, input.sampleId);
  const { distributorId } = await find(db, organizations, organizationId);
  if (!crop || !areaId) return { fifths: [] };

  const ofSample = db
    .select({ id: revisions.id })
    .from(revisions)
    .where(eq(revisions.sampleId, id));
  const own = await loadReadings(db, and(inArray(readings.revisionId, ofSample), isCurrent));
  const amounts = own.flatMap(({ series, value, qualifier, unit }) =>
    value === null || qualifier ? [] : { series, ...inSmallestUnit(value, unit) },
  );
  // Unscoped, because the peers are other farms. Nothing of them leaves here but the fifth.
  const counts = await rowsOf<PeerCounts & { series: string }>(
    unscoped,
    sql`select own.series, count(*)::int as areas,
      count(distinct peer.organization_id)::int as farms,
      count(*) filter (where peer.outcome = 'notDetected' or peer.amount < own.value)::int as below,
      count(*) filter (where peer.amount = own.value)::int as equal
    from json_to_recordset(${JSON.stringify(amounts)}::text::json)
      as own (series text, value double precision, unit text)
    join latest_readings as peer on peer.series = own.series and peer.crop = ${crop}
    join organizations as farm on farm.id = peer.organization_id
    where farm.distributor_id = ${distributorId} and ${isInUse(sql`peer.area_id`)}
      and (peer.outcome = 'notDetected' or (peer.amount is not null and peer.amount_unit = own.unit))
    group by own.series`,
  );
  const fifths = new Map(counts.map((row) => [row.series, fifthAmong(row)]));
  return {
    fifths: own.flatMap(({ series, test, method, material }) => {
      const fifth = fifths.get(series);
      return fifth ? { test, method, material, fifth } : [];
    }),
  };
};
