import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eq, sql } from 'drizzle-orm';
import { organizations } from '../../src/server/platform/db/schema';
import { INSIDE, plantedArea, uploadPhoto } from '../support/field-work';
import { useServer } from '../support/server';

const server = useServer();
const CREATE = 'logbook/create-loogbook-client';
const UPDATE = 'logbook/update-loogbook';
const ENTRY = { subject: 'Problem detected', date: '2026-03-04', description: 'Wilting' };

const field = async (account = 'owner') => {
  const api = await server.as(account);
  return plantedArea(api, api.user.commercialOrganizationId);
};

test('an entry keeps its photos, which a colleague can see and keep in an edit', async () => {
  const [worker, owner, area] = [
    await server.as('worker'),
    await server.as('owner'),
    await field(),
  ];
  const evidence = {
    img: await uploadPhoto(worker),
    location: INSIDE,
    date: '2026-03-04T15:00:00.000Z',
  };
  const created = await worker.post(CREATE, {
    ...ENTRY,
    soilArea: area._id,
    photographicEvidence: [evidence],
  });

  const { logBook } = await owner.get(`logbook/${created.logBook._id}`);
  expect(logBook).toMatchObject({
    ...ENTRY,
    type: 'CLIENT',
    soilArea: area._id,
    organizationId: area.client,
  });
  const [{ img, ...rest }] = logBook.photographicEvidence;
  expect(rest).toEqual({ urlImg: evidence.img, location: INSIDE, date: evidence.date });
  expect((await fetch(img)).headers.get('content-type')).toBe('image/jpeg');

  const updated = await owner.post(UPDATE, { ...logBook, description: 'Recovered' });
  expect(updated.logBook).toEqual({
    ...logBook,
    description: 'Recovered',
    revision: 2,
    edits: [expect.anything()],
  });
  expect(await worker.refusal(UPDATE, logBook)).toBe('409 edit_conflict');
  expect(await owner.refusal(UPDATE, { ...updated.logBook, photographicEvidence: [] })).toBe(
    '400 invalid_input',
  );
  expect((await owner.get(`logbook/${logBook._id}`)).logBook).toEqual(updated.logBook);

  await owner.post('soilAreas/delete', { id: area._id });
  expect((await owner.get(`logbook/${logBook._id}`)).logBook.soilArea).toBeNull();
});

test('bad input is refused by field', async () => {
  const owner = await server.as('owner');
  const { body } = await owner.request('POST', CREATE, {
    subject: 'Gossip',
    date: '2026-02-30',
    description: ' ',
  });
  expect(body.fields.map(({ path }) => path)).toEqual(['subject', 'date', 'description']);
  expect(await (await server.as('sampler')).refusal(CREATE, ENTRY)).toBe('400 invalid_input');
});

test('an entry with no date is of today where its writer is', async () => {
  const owner = await server.as('owner');
  const dayIn = async (zone) =>
    (await owner.post(CREATE, { ...ENTRY, date: undefined }, { 'time-zone': zone })).logBook.date;
  // These two are 25 hours apart, so it is never the same day in both.
  expect((await dayIn('Pacific/Pago_Pago')) < (await dayIn('Pacific/Kiritimati'))).toBe(true);
});

test('an area’s entries come newest first, 24 a page from page 0', async () => {
  const [owner, area] = [await server.as('owner'), await field()];
  const days = Array.from(
    { length: 25 },
    (_, index) => `2026-01-${String(25 - index).padStart(2, '0')}`,
  );
  for (const date of days.toReversed())
    await owner.post(CREATE, { ...ENTRY, date, soilArea: { _id: area._id } });
  const page = async (number) =>
    (await owner.get(`logbook/get-log-books-by/area/${area._id}/${number}`)).logBooks.map(
      ({ date }) => date,
    );
  expect([await page(0), await page(1), await page(2)]).toEqual([
    days.slice(0, 24),
    days.slice(24),
    [],
  ]);
});

test('a prospect’s entries carry over, and can still be told apart', async () => {
  const admin = await server.as('admin');
  const client = (await server.as('neighbour')).user.commercialOrganizationId;
  const become = (kind) =>
    server.services.database
      .update(organizations)
      .set({ kind })
      .where(eq(organizations.id, client));
  await become('prospect');
  await admin.post(CREATE, { ...ENTRY, client, type: 'CLIENT', description: 'Before' });
  await become('client');
  await admin.post(CREATE, { ...ENTRY, organizationId: client, description: 'After' });

  const texts = ({ logBooks }) => logBooks.map(({ description }) => description);
  const list = (type) => admin.post('logbook/get-log-books-by-clieht', { type, page: 0, client });
  expect(texts(await list('CLIENT'))).toEqual(['After', 'Before']);
  expect(texts(await list('PROSPECT'))).toEqual(['Before']);
  expect(texts(await admin.get(`logbook/get-log-books-by/prospect/${client}`))).toEqual(['Before']);
});

test('nothing crosses to another farm or to the laboratory', async () => {
  const [owner, neighbour] = [await server.as('owner'), await server.as('neighbour')];
  const [ours, theirs] = [await field(), await field('neighbour')];
  const photographicEvidence = [await uploadPhoto(owner)];
  const { logBook } = await owner.post(CREATE, { ...ENTRY, photographicEvidence });

  for (const [path, body] of [
    [`logbook/${logBook._id}`],
    [`logbook/get-log-books-by/area/${ours._id}/0`],
    [`logbook/get-log-books-by/prospect/${ours.client}`],
    ['logbook/get-log-books-by-clieht', { client: ours.client }],
    [CREATE, { ...ENTRY, soilArea: ours._id }],
    [CREATE, { ...ENTRY, organizationId: ours.client }],
    [CREATE, { ...ENTRY, photographicEvidence }],
    [UPDATE, logBook],
    ['logbook/delete', { id: logBook._id }],
  ]) {
    expect(await neighbour.refusal(path, body), path).toBe('404 not_found');
    expect(await (await server.as('lab')).refusal(path, body), path).toBe('403 forbidden');
  }
  const admin = await server.as('admin');
  expect(await admin.refusal(UPDATE, { ...logBook, soilArea: theirs._id })).toBe('404 not_found');
  expect(await admin.refusal(CREATE, { ...ENTRY, client: ours.client, soilArea: theirs._id })).toBe(
    '404 not_found',
  );
});

test('a farm user deletes only their own entries', async () => {
  const [worker, owner] = [await server.as('worker'), await server.as('owner')];
  const write = async (api) => ({ id: (await api.post(CREATE, ENTRY)).logBook._id });
  expect(await worker.refusal('logbook/delete', await write(owner))).toBe('403 forbidden');
  const own = await write(worker);
  await worker.post('logbook/delete', own);
  expect(await worker.refusal(`logbook/${own.id}`)).toBe('404 not_found');
});

test('an entry says who has changed it, and what it said before each change', async () => {
  const [advisor, worker] = [await server.as('advisor'), await server.as('worker')];
  const photographicEvidence = [{ img: await uploadPhoto(advisor) }];
  const { logBook } = await advisor.post(CREATE, {
    ...ENTRY,
    description: '2 L/ha',
    organizationId: await server.farmId(),
    photographicEvidence,
  });
  const save = (api, description) => api.post(UPDATE, { ...ENTRY, _id: logBook._id, description });
  await save(worker, '2 L/ha');
  await save(worker, '20 L/ha');
  await save(advisor, '20 L/ha, twice');
  const { author, edits } = (await worker.get(`logbook/${logBook._id}`)).logBook;
  expect([author.name, ...edits.map(({ by, before }) => `${by}: ${before.description}`)]).toEqual([
    'Demo Advisor',
    'Demo Worker: 2 L/ha',
    'Demo Advisor: 20 L/ha',
  ]);

  // The migration that added the edits finds them in the audit trail, less the earlier texts.
  const migration = readFileSync('src/server/platform/db/migrations/0006_edit_history.sql', 'utf8');
  await server.services.database.execute(sql.raw(migration.split('statement-breakpoint').at(-1)));
  const found = (await worker.get(`logbook/${logBook._id}`)).logBook.edits;
  expect(found.slice(1)).toEqual(edits.map((edit) => ({ ...edit, before: null })));
});
