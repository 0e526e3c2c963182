import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { addEvents } from '../../scripts/support/many-events';
import { PAGE_SIZE } from '../../src/contract/toolkit';
import { matches } from '../../src/domain/text';
import { namedRecords } from '../../src/server/accounts/audit/subjects';
import { rowsOf } from '../../src/server/platform/db/database';
import { finishedSample, plantedArea } from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
let trail, sample;

beforeAll(async () => {
  const { database } = demo.services;
  sample = await finishedSample(demo, { name: 'Before' });
  const sampler = await demo.as('sampler');
  await sampler.post('soilAreas/rename', { id: sample.soilArea._id, name: 'Peñón 100%' });
  await database.execute(sql`update samples set field_name = 'Ñandú' where id = ${sample._id}`);
  await addEvents(database, 2);

  const named = await rowsOf(
    database,
    namedRecords(() => sql`true`),
  );
  const names = new Map(named.map(({ subject, id, name }) => [`${subject} ${id}`, name]));
  const events = await rowsOf(
    database,
    sql`select * from audit_events order by at desc, position desc`,
  );
  trail = events.map((event) => ({
    ...event,
    texts: [
      `${event.subject_name} ${event.reason}`,
      names.get(`${event.subject} ${event.subject_id}`) ?? '',
      names.get(`user ${event.actor_id}`) ?? '',
      names.get(`organization ${event.organization_id}`) ?? '',
    ],
  }));
});

async function found(account, input) {
  const { events } = await (await demo.as(account)).post('admin/audit', input);
  return events.map(({ _id }) => _id);
}

const expected = (events, search, page) =>
  events
    .filter(({ texts }) => texts.some((text) => matches(text, search)))
    .slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
    .map(({ id }) => id);

test.each([
  'field',
  'FIELD 17',
  'torn',
  'armadillo',
  'quetzal',
  'ana xoch',
  '0007919',
  'd 1 · 900',
  '·',
  'x',
  'mezquites',
  'penon 100%',
  '100% · nandu',
  'nandu',
  '-',
])('a search for "%s" gives the pages that reading every event gives', async (search) => {
  expect(expected(trail, search, 0)).not.toEqual([]);
  for (const page of [0, 1, 3])
    expect(await found('admin', { search, page })).toEqual(expected(trail, search, page));
});

test("a search keeps to the caller's events and to the filters", async () => {
  expect(await found('owner', { search: 'quetzal' })).toEqual([]);
  expect(await found('owner', { search: 'armadillo' })).toEqual([]);
  expect(await found('neighbour', { search: 'penon 100' })).toEqual([]);
  expect(await found('owner', { search: 'penon 100' })).toEqual(expected(trail, 'penon 100', 0));
  const ofAreas = trail.filter(({ subject }) => subject === 'area');
  for (const search of ['quetzal', 'field'])
    expect(await found('general', { search, subject: 'area' })).toEqual(
      expected(ofAreas, search, 0),
    );
});

test.each(['खेत उत्तर', 'ไร่ข้าวโพด', 'りんご畑', 'أرض', 'Tomate ❤️ uno', 'ΟΔΟΣ', 'Two  spaces'])(
  'an area called %s is found by that name',
  async (name) => {
    const area = await plantedArea(await demo.as('sampler'), await demo.farmId(), name);
    await finishedSample(demo, { area });
    expect(await found('general', { search: name })).not.toEqual([]);
  },
);
