import { asc, eq, getTableColumns, getTableName, inArray, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { errorCode, rowsOf } from '../../src/server/platform/db/database';
import { find, insertAll, updateRow } from '../../src/server/platform/db/rows';
import * as schema from '../../src/server/platform/db/schema';
import { scopeTo } from '../../src/server/platform/db/scope';
import { statement } from '../../src/server/platform/db/statement';
import { DEMO_ACCOUNTS } from '../../src/server/app/demo/accounts';
import { callerOfUser } from '../../src/server/platform/callers/users';
import { useServer } from '../support/server';

const demo = useServer();
const { areas, samples, kits, subsamples } = schema;

async function callerOf(account) {
  return callerOfUser(demo.services.database, (await demo.as(account)).user.userId);
}

const divide = (db, by) => rowsOf(db, sql`select 6 / ${by}::int as share`);
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

test('a statement gives each caller the rows that a query built for them gives', async () => {
  const callers = await Promise.all(Object.keys(DEMO_ACCOUNTS).map(callerOf));
  // The same roles in other homes, which must not be shown what the first to ask was.
  const elsewhere = (id) => id && crypto.randomUUID();
  const strangers = callers.map((caller) => ({
    ...caller,
    userId: crypto.randomUUID(),
    distributorId: elsewhere(caller.distributorId),
    organizationId: elsewhere(caller.organizationId),
    laboratoryId: elsewhere(caller.laboratoryId),
  }));
  let seen = 0;
  for (const table of Object.values(schema)) {
    const selectAll = statement((db) => db.select().from(table));
    for (const caller of [...callers, ...strangers]) {
      const db = scopeTo(demo.services.database, caller);
      const built = sorted(await db.select().from(table));
      expect(sorted(await selectAll(db, {})), `${caller.role} ${getTableName(table)}`).toEqual(
        built,
      );
      seen += built.length;
    }
  }
  expect(seen).toBeGreaterThan(1000);
});

test('a statement is built once for each kind of caller and each set of values', async () => {
  let builds = 0;
  const named = statement((db, { name }) => {
    builds++;
    return db
      .select({ name: areas.name })
      .from(areas)
      .where(name && eq(areas.name, name));
  });
  const db = scopeTo(demo.services.database, await callerOf('owner'));
  const [first, second] = await named(db, {});
  expect(await named(db, first)).toEqual([first]);
  expect(await named(db, second)).toEqual([second]);
  expect(await named(db, { name: '' })).toEqual([]);
  expect((await named(db, { name: undefined })).length).toBeGreaterThan(1);
  expect(builds).toBe(2);
});

test('the missing side of an outer join is null, as Drizzle has it', async () => {
  const joined = (db) =>
    db
      .select({
        sample: samples,
        kit: { id: kits.id, code: kits.code },
        one: sql`'1'`.mapWith(Number),
      })
      .from(samples)
      .leftJoin(kits, eq(kits.id, samples.kitId))
      .orderBy(asc(samples.id));
  const rows = await statement(joined)(demo.services.database, {});
  expect(rows).toEqual(await joined(demo.services.database));
  expect(new Set(rows.map(({ kit }) => kit === null))).toEqual(new Set([true, false]));
});

test('writes keep nulls, defaults, dates, lists and JSON apart', async () => {
  const { database } = demo.services;
  const [{ id }] = await database.select().from(samples).where(eq(samples.status, 'NOT_STARTED'));
  const takenAt = new Date('2026-05-04T03:02:01.000Z');
  const boundary = { polygon: [{ lat: 1, lng: 2 }], geometry: null, location: null, hectares: 3 };
  for (const changes of [
    { takenAt, boundary },
    { takenAt: null, boundary: null },
  ]) {
    await updateRow(database, samples, id, changes);
    expect(await find(database, samples, id)).toMatchObject(changes);
  }
  const [{ bare }] = await rowsOf(
    database,
    sql`select boundary is null as bare from samples where id = ${id}`,
  );
  expect(bare).toBe(true);

  const point = { sampleId: id, lat: 1, lng: 2 };
  const symptoms = ['a "b", {c}', 'NULL', '\\'];
  await insertAll(database, subsamples, [
    { ...point, position: 0, symptoms, takenAt },
    { ...point, position: 1, symptoms: undefined, takenAt: null },
  ]);
  expect(
    await database
      .select()
      .from(subsamples)
      .where(eq(subsamples.sampleId, id))
      .orderBy(subsamples.position),
  ).toMatchObject([
    { symptoms, takenAt },
    { symptoms: [], takenAt: null },
  ]);
});

test('no column computes its value in JavaScript, which a statement would do only once', () => {
  const columns = Object.values(schema).flatMap((table) => Object.values(getTableColumns(table)));
  expect(columns.filter((column) => column.defaultFn ?? column.onUpdateFn)).toEqual([]);
});

test('only statements keep a plan, so that lists of many lengths do not pile them up', async () => {
  const kept = await demo.services.database.transaction(async (tx) => {
    for (const lat of [[1], [1, 2]])
      await tx.select({ id: subsamples.id }).from(subsamples).where(inArray(subsamples.lat, lat));
    await statement((db, { lng }) => db.select().from(subsamples).where(eq(subsamples.lng, lng)))(
      tx,
      { lng: 1 },
    );
    return rowsOf(
      tx,
      sql`select statement from pg_prepared_statements where statement ~ '"(lat" in|lng" =)'`,
    );
  });
  expect(kept).toEqual([{ statement: expect.stringContaining('"lng" =') }]);
});

test('a statement that fails leaves the connection ready for the next', async () => {
  const { database } = demo.services;
  const codeOf = (work) => work.then(() => 'none', errorCode);
  expect(await codeOf(divide(database, 0))).toBe('22012');
  expect(await codeOf(divide(database, 'x'))).toBe('22P02');
  expect(await codeOf(rowsOf(database, sql`select nothing + ${1}`))).toBe('42703');
  expect(await codeOf(database.transaction((tx) => divide(tx, 0)))).toBe('22012');
  expect(await divide(database, 2)).toEqual([{ share: 3 }]);
});

test('queries that are sent at once each get their own rows or their own failure', async () => {
  const divisors = Array.from({ length: 40 }, (_unused, index) => index % 4);
  const shares = await Promise.all(
    divisors.map((by) => divide(demo.services.database, by).then(([row]) => row.share, errorCode)),
  );
  expect(shares).toEqual(divisors.map((by) => (by ? 6 / by : '22012')));
});

test('a read beside an open transaction never sees what is then undone', async () => {
  const { database } = demo.services;
  const [{ id, name }] = await database.select().from(areas);
  let read;
  const undone = database.transaction(async (tx) => {
    await updateRow(tx, areas, id, { name: 'Never kept' });
    read = find(database, areas, id);
    await find(tx, areas, id);
    throw new Error('undo');
  });
  await expect(undone).rejects.toThrow('undo');
  expect((await read).name).toBe(name);
});

test.runIf(process.env.EDAFO_TEST_POSTGRES)(
  'a write that waits for a lock holds back no read that was sent with it',
  async () => {
    const { database } = demo.services;
    const [{ id, name }] = await database.select().from(areas);
    let waiting;
    await database.transaction(async (tx) => {
      await find(tx, areas, id, { lock: true });
      waiting = updateRow(database, areas, id, { name });
      expect((await find(database, areas, id)).name).toBe(name);
    });
    await waiting;
  },
);
