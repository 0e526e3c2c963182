import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { seriesKey, testKey } from '../../../domain/readings/identity';
import { METHOD_SPELLINGS } from '../../../domain/readings/methods';
import { STARTER_ORGANISMS } from '../../../domain/readings/organisms';
import { rowsOf, type Database } from '../../platform/db/database';
import { readFact, writeFact } from '../../platform/db/facts';
import { takeTurn } from '../../platform/db/numbering';
import { readings } from '../../platform/db/schema';
import { renewLatest } from './latest';
import { depthOfRow } from './rows';

const STORED_VERSION = 'series_keys';

/** Raise the number when `identity.ts` makes its keys in another way. New spellings need nothing. */
const VERSION = createHash('sha256')
  .update(JSON.stringify([1, METHOD_SPELLINGS, STARTER_ORGANISMS]))
  .digest('base64url');

async function rekey(tx: Database): Promise<void> {
  const { test, kind, method, material, plantPart, depthTop, depthBottom } = readings;
  const described = { test, kind, method, material, plantPart, depthTop, depthBottom };
  const name = sql<string>`json_build_array(${sql.join(Object.values(described), sql`, `)})::text`;
  const kinds = await tx.selectDistinct({ ...described, name }).from(readings);
  const keys = kinds.map((row) => ({
    name: row.name,
    key: testKey(row),
    series: seriesKey(row, { depth: depthOfRow(row), plantPart: row.plantPart }),
  }));
  const changed = await rowsOf<{ areaId: string | null; series: string; former: string }>(
    tx,
    sql`with changed as (
      update readings set test_key = keys.key, series = keys.series
      from readings as former,
        json_to_recordset(${JSON.stringify(keys)}::text::json) as keys (name text, key text, series text)
      where former.id = readings.id and keys.name = ${name} and readings.series <> keys.series
      returning readings.area_id as "areaId", keys.series, former.series as former
    ) select distinct * from changed`,
  );
  await renewLatest(
    tx,
    changed.flatMap((row) => [row, { ...row, series: row.former }]),
  );
}

/**
 * Puts stored readings into their series when a release knows spellings that the last one did not.
 * A migration cannot, because the spellings are in the code.
 */
export async function keepSeriesKeysCurrent(database: Database): Promise<void> {
  await database.transaction(async (tx) => {
    await takeTurn(tx, 'migrations');
    if ((await readFact(tx, STORED_VERSION)) === VERSION) return;
    await rekey(tx);
    await writeFact(tx, STORED_VERSION, VERSION);
  });
}
