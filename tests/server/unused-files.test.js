import fs from 'node:fs';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newId } from '../../src/domain/ids';
import { backupOf } from '../../src/server/operations/backup/backup';
import { rowsOf } from '../../src/server/platform/db/database';
import { files } from '../../src/server/platform/db/schema';
import { signAsNewcomer } from '../../src/server/platform/files/sharing';
import { removeUnusedFiles } from '../../src/server/platform/files/unused';
import { formWith, photo } from '../support/field-work';
import { hoursLater, useServer } from '../support/server';

const demo = useServer();
const UPLOAD = 'samples/upload-image';
let shade = 0;

const run = (text) => rowsOf(demo.services.database, sql.raw(text));
const rowOf = async (id) =>
  (await demo.services.database.select().from(files).where(eq(files.id, id)))[0];
const isStored = ({ key }) => demo.services.fileStore.has(key);
const newPicture = () =>
  photo({ width: 64 + ++shade })
    .jpeg()
    .toBuffer();

async function sweepOn(...days) {
  for (const day of days) await hoursLater(demo, day * 24, () => removeUnusedFiles(demo.services));
}

async function upload(picture) {
  const [id, bytes] = [newId(), picture ?? (await newPicture())];
  const { urlImg, url } = await (await demo.as('owner')).post(UPLOAD, formWith(bytes, { _id: id }));
  return { id, bytes, urlImg, url, key: (await rowOf(id)).storageKey };
}

async function entryWith(...photos) {
  const photographicEvidence = photos.map(({ urlImg }) => urlImg);
  const entry = { subject: 'Other', description: 'Galls', photographicEvidence };
  return (await (await demo.as('owner')).post('logbook/create-loogbook-client', entry)).logBook;
}

const deleteEntry = async ({ _id }) => (await demo.as('owner')).post('logbook/delete', { id: _id });

async function isBackedUp({ key }) {
  const chunks = [];
  for await (const chunk of backupOf(demo.services)) chunks.push(chunk);
  return Buffer.concat(chunks).includes(`files/${key}`);
}

test("a deleted entry's photo stops opening and leaves backups at once, and the store in time", async () => {
  const [gone, shared, waiting] = [await upload(), await upload(), await upload()];
  const entry = await entryWith(gone, shared);
  await entryWith(shared);
  await deleteEntry(entry);

  expect((await fetch(gone.url)).status).toBe(404);
  const admin = await demo.as('admin');
  expect(await admin.refusal('subSample/get-img', { url: gone.urlImg })).toBe('404 not_found');
  expect(await isBackedUp(gone)).toBe(false);
  for (const kept of [shared, waiting]) {
    expect((await fetch(kept.url)).status).toBe(200);
    expect(await isBackedUp(kept)).toBe(true);
  }

  // A backup that has just listed the file still finds its bytes.
  await sweepOn(91);
  expect([await rowOf(waiting.id), await isStored(waiting)]).toEqual([undefined, true]);
  await sweepOn(99);
  expect(await Promise.all([gone, waiting, shared].map(isStored))).toEqual([false, false, true]);
  expect((await fetch(shared.url)).status).toBe(200);
});

test('a command that comes 60 days after its photos keeps them, even one that was deleted meanwhile', async () => {
  const photos = [await upload(), await upload()];
  await deleteEntry(await entryWith(photos[0]));
  await sweepOn(50, 60);
  await entryWith(...photos);
  await sweepOn(200, 400);
  for (const { url } of photos) expect((await fetch(url)).status).toBe(200);
});

test('an edit deletes the photo that it drops, and not the one that it keeps', async () => {
  const [dropped, kept] = [await upload(), await upload()];
  const { _id, subject, description, revision } = await entryWith(dropped, kept);
  const edit = { _id, subject, description, revision, photographicEvidence: [kept.urlImg] };
  await (await demo.as('owner')).post('logbook/update-loogbook', edit);
  expect([(await fetch(dropped.url)).status, (await fetch(kept.url)).status]).toEqual([404, 200]);
  await sweepOn(91, 99);
  expect([await isStored(dropped), await isStored(kept)]).toEqual([false, true]);
});

test('bytes stay while another upload has the same ones, whenever it came', async () => {
  const [early, late] = [await upload(), await upload()];
  await entryWith(await upload(early.bytes));
  await sweepOn(91);
  await entryWith(await upload(late.bytes));
  await sweepOn(99, 200);
  expect([await isStored(early), await isStored(late)]).toEqual([true, true]);
});

test('an upload of bytes that are being removed is told to wait, and is then kept', async () => {
  const old = await upload();
  await sweepOn(91);
  const { fileStore } = demo.services;
  const { remove } = fileStore;
  const owner = await demo.as('owner');
  const clock = demo.services.clock;
  let meanwhile;
  const spy = vi.spyOn(fileStore, 'remove').mockImplementation(async (key) => {
    const later = demo.services.clock;
    // The owner's sign-in would have ended by then.
    demo.services.clock = clock;
    if (key === old.key) meanwhile = await owner.refusal(UPLOAD, formWith(old.bytes));
    demo.services.clock = later;
    return remove(key);
  });
  onTestFinished(() => spy.mockRestore());
  await sweepOn(99);
  expect(meanwhile).toBe('503 unavailable');
  expect((await fetch((await upload(old.bytes)).url)).status).toBe(200);
});

test('bytes whose upload was refused, or was killed half written, are removed too', async () => {
  const [taken, refused] = [await upload(), await upload()];
  await run(`delete from files where id = '${refused.id}'`);
  const again = formWith(refused.bytes, { _id: taken.id });
  expect(await (await demo.as('owner')).refusal(UPLOAD, again)).toBe('409 already_exists');
  const [killed, live] = ['a', 'b'].map((name) => join(demo.env.EDAFO_DATA, `files/${name}.part`));
  for (const path of [killed, live]) fs.writeFileSync(path, 'half');
  fs.utimesSync(killed, 0, 0);

  await sweepOn(8);
  expect([await isStored(refused), await isStored(taken)]).toEqual([false, true]);
  expect([killed, live].map(fs.existsSync)).toEqual([false, true]);
});

test('a new column keeps its file with no other change, even if it cascades or has no foreign key', async () => {
  const [keyed, claimed] = [await upload(), await upload()];
  await run('create table posters (picture uuid references files on delete cascade)');
  onTestFinished(() => run('drop table posters'));
  await run(`insert into posters values ('${keyed.id}')`);
  // As if its handler had claimed the file and put the id where no trigger watches.
  await entryWith(claimed);
  await run('alter table log_photos disable trigger give_up_file_id');
  await run(`delete from log_photos where file_id = '${claimed.id}'`);
  await run('alter table log_photos enable trigger give_up_file_id');

  await sweepOn(91, 99);
  for (const { url } of [keyed, claimed]) expect((await fetch(url)).status).toBe(200);
});

test('every file that the demo uses outlives any number of sweeps', async () => {
  const used = await run('select id, storage_key as key from files where file_is_named(id)');
  await run('update files set unused_since = now(), was_given_up = true');
  await sweepOn(91, 99, 400);
  expect(used.length).toBeGreaterThan(20);
  for (const { id } of used) expect(await rowOf(id)).toBeDefined();
  expect(await Promise.all(used.map(isStored))).not.toContain(false);
});

const COLUMNS = `select attrelid::regclass::text as table, attname as name,
    format_type(atttypid, null) as type,
    exists (select from pg_constraint where conrelid = attrelid and conkey = array[attnum]
      and confrelid = 'files'::regclass) as is_key,
    exists (select from pg_trigger where tgrelid = attrelid and tgname = 'give_up_' || attname) as is_watched
  from pg_attribute join pg_class on pg_class.oid = attrelid
  where relkind = 'r' and relnamespace = 'public'::regnamespace and attnum > 0 and not attisdropped`;

test('a column that refers to a file is a foreign key with a trigger, and only `files` names bytes', async () => {
  const columns = await run(COLUMNS);
  const namesOf = (some) => some.map(({ table, name }) => `${table}.${name}`);
  expect(namesOf(columns.filter((one) => one.is_key !== one.is_watched))).toEqual([]);
  expect(namesOf(columns.filter(({ name }) => name === 'storage_key'))).toEqual([
    'files.storage_key',
  ]);

  const others = columns.filter(
    ({ table, is_key }) => !is_key && !['files', 'idempotency_keys'].includes(table),
  );
  const soundsLikeOne = /(^|_)(file|photo|image|img|logo|picture)s?(_ids?|_url)?$/;
  expect(namesOf(others.filter(({ name }) => soundsLikeOne.test(name)))).toEqual([]);

  const ids = new Set((await run('select id from files')).map(({ id }) => id));
  for (const { table, name } of others.filter(({ type }) => /uuid|text|json/.test(type))) {
    const [{ text }] = await run(
      `select string_agg(distinct "${name}"::text, ' ') as text from ${table}`,
    );
    const found = text?.match(/[\da-f-]{36}/g)?.filter((id) => ids.has(id)) ?? [];
    expect(found, `${table}.${name}`).toEqual([]);
  }
});

test('bytes stay while a restored copy uses the same store, and go once it has long been silent', async () => {
  const picture = await upload();
  await deleteEntry(await entryWith(picture));
  await signAsNewcomer(demo.services.fileStore);
  await sweepOn(91, 99, 180);
  expect([await rowOf(picture.id), await isStored(picture)]).toEqual([undefined, true]);
  await sweepOn(182);
  expect(await isStored(picture)).toBe(false);
});

test('a photo that is in use is not written to again, so records that share it take no turns', async () => {
  const shared = await upload();
  const version = () => run(`select xmin::text from files where id = '${shared.id}'`);
  await entryWith(shared);
  const before = await version();
  await entryWith(shared);
  expect(await version()).toEqual(before);
});
