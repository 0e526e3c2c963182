import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsOf } from '../../src/server/operations/backup/cursors';
import { takeSnapshotInTurns } from '../../src/server/operations/backup/snapshot';
import { rowsOf } from '../../src/server/platform/db/database';
import { plantedArea } from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();

test('a row is read back as it was, whatever its texts hold', async () => {
  const text = fc.option(fc.string({ unit: fc.constantFrom(...'"\\,() \nañ🌽') }), { freq: 5 });
  for (const texts of fc.sample(fc.array(text, { minLength: 1 }), { seed: 1, numRuns: 200 })) {
    const values = sql.join(
      texts.map((one) => sql`${one}::text`),
      sql`, `,
    );
    const [{ line }] = await rowsOf(demo.services.database, sql`select row(${values}) as line`);
    expect(columnsOf(line)).toEqual(texts);
  }
});

test.skipIf(process.env.EDAFO_TEST_POSTGRES)(
  'calls go on during a backup of the embedded database, which holds nothing of them',
  async () => {
    const [sampler, farmId] = [await demo.as('sampler'), await demo.farmId()];
    await plantedArea(sampler, farmId, 'Before the backup');
    let [written, meanwhile] = ['', null];
    await takeSnapshotInTurns(demo.services.database, {
      async add({ name, bytes }) {
        meanwhile ??= await plantedArea(sampler, farmId, 'During the backup');
        if (name.startsWith('tables/')) written += gunzipSync(bytes);
      },
    });
    expect(written).toContain('Before the backup');
    expect(written).not.toContain(meanwhile._id);
    const left = sql`select name from pg_cursors where is_holdable`;
    expect(await rowsOf(demo.services.database, left)).toEqual([]);
  },
);
