import { afterEach, expect, test, vi } from 'vitest';
import { createConnection } from '../../src/client/connection';
import { fetchFile } from '../../src/client/download';
import { signIn } from '../../src/contract/accounts/sessions';
import { uploadImage } from '../../src/contract/platform/files';
import { tidy } from '../../src/server/platform/db/embedded/tidy';
import * as queues from '../../src/server/platform/work/queues';
import { formWith, MEASUREMENT, photo, publishedSample, SQUARE } from '../support/field-work';
import { pdfPages } from '../support/pdf';
import { walkIn } from '../support/plates';
import { useServer } from '../support/server';

const demo = useServer();
const { bulkQueue, computingQueue, drawingQueue, passwordQueue, photoQueue, readingQueue } = queues;
const CREDENTIALS = { email: 'owner@demo.example', password: 'edafo-demo' };

let release = () => undefined;
afterEach(() => {
  release();
  vi.restoreAllMocks();
});

/** Keeps every place of a queue taken, and so many others waiting, until `release`. */
function occupy(queue, waiting = queue.limits.waiting) {
  const held = new Promise((resolve) => (release = resolve));
  for (let other = 0; other < queue.limits.running + waiting; other++)
    void queue.run({ key: `other ${other}` }, () => held);
}

/** Makes room as soon as the queue has refused somebody, and has them come back at once. */
function fullOnce(queue) {
  occupy(queue);
  vi.spyOn(queue.limits, 'retryAfter', 'get').mockImplementation(() => 0.01);
  const refuseIfFull = queue.refuseIfFull.bind(queue);
  const refusals = [];
  vi.spyOn(queue, 'refuseIfFull').mockImplementation((requester) => {
    try {
      refuseIfFull(requester);
    } catch (refusal) {
      refusals.push(refusal.reason);
      release();
      throw refusal;
    }
  });
  return refusals;
}

const linkTo = async (api, { folioAnalysis }, headers) =>
  (await api.get(`strain/get-results-v2/${folioAnalysis}`, headers)).url;
const textOf = async (file) => (await pdfPages(await file.arrayBuffer())).join(' ');
const newLink = async (name) =>
  linkTo(await demo.as('owner'), await publishedSample(demo, { name }));

test('a PDF is drawn once, and again whenever what it shows has changed', async () => {
  const [owner, lab] = [await demo.as('owner'), await demo.as('lab')];
  const sample = await publishedSample(demo, { name: 'Old name' });
  const drawn = vi.spyOn(drawingQueue, 'onThread');
  const read = async (headers) => textOf(await fetch(await linkTo(owner, sample, headers)));

  const first = await read();
  expect(await read()).toBe(first);
  expect(drawn).toHaveBeenCalledTimes(1);
  expect(await read({ 'accept-language': 'es' })).toContain('Página 1');
  expect(first).not.toMatch(/\d ac\b/);
  expect(await read({ units: 'us' })).toMatch(/\d ac\b/);

  const sampleId = sample._id;
  await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'Dilution' });
  await lab.post('lab/save-measure', { sampleId, ...MEASUREMENT, pCTests: { ph: 5.15 } });
  expect(await read()).toBe(first);
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  expect(await read()).toContain('5.15');
  const advice = { sampleId, revision: 2, text: 'Lime in autumn.' };
  await (await demo.as('general')).post('advice/write', advice);
  expect(await read()).toContain('Lime in autumn.');

  const { urlPdf } = await owner.get(`soilAreas/profile/${sample.soilArea._id}`);
  const profile = await fetch(urlPdf);
  expect(profile.headers.get('cache-control')).toBe('no-store');
  expect(await textOf(profile)).toContain('Old name');
  await owner.post('soilAreas/rename', { id: sample.soilArea._id, name: 'New name' });
  expect(await textOf(await fetch(urlPdf))).toContain('New name');
});

test('a remembered PDF is not given to somebody who has lost the client', async () => {
  const [general, seller] = [await demo.as('general'), await demo.as('seller')];
  const clientId = await demo.farmId();
  await general.post('user/assign-client', { clientId, sellerIds: [seller.user.userId] });
  const link = await linkTo(seller, await publishedSample(demo));
  expect((await fetch(link)).status).toBe(200);
  await general.post('user/assign-client', { clientId, sellerIds: [] });
  expect((await fetch(link)).status).toBe(404);
});

test('a download is told its place and its progress', async () => {
  const link = await newLink('Patient field');
  occupy(drawingQueue, 1);
  const told = [];
  const file = fetchFile(link, { onProgress: (progress) => told.push(progress) });
  await expect.poll(() => told).toEqual([{ ahead: 3 }]);
  release();
  expect(await textOf(await file)).toContain('Patient field');
  expect(told).toContainEqual({ percent: 0 });
  expect(told.at(-1).percent).toBeGreaterThan(0);
});

test('long reports are drawn one at a time, and a short one does not wait for them', async () => {
  const lab = await demo.as('lab');
  const { folio, samples } = await walkIn(
    lab,
    Array.from({ length: 51 }, (_, index) => `Bag ${index}`),
  );
  const readings = [{ test: 'ph', value: 6.4 }];
  const ids = samples.map(({ _id }) => ({ sampleId: _id }));
  await lab.post('lab/save-batch', { samples: ids.map((id) => ({ ...id, readings })) });
  await lab.post('lab/publish-batch', { samples: ids });

  occupy(queues.largeDrawingQueue, 0);
  const told = [];
  const onProgress = (progress) => told.push(progress);
  const long = fetchFile(await linkTo(lab, { folioAnalysis: folio }), { onProgress });
  await expect.poll(() => told).toEqual([{ ahead: 1 }]);
  expect(await textOf(await fetch(await newLink('Short field')))).toContain('Short field');
  release();
  expect(await textOf(await long)).toContain(samples[50].name);
});

test('a download that is abandoned leaves the queue, or is not drawn', async () => {
  const link = await newLink('Abandoned field');
  occupy(drawingQueue, 0);
  const waiting = new AbortController();
  const left = fetch(link, waiting).catch(({ name }) => name);
  await expect.poll(() => drawingQueue.waiting).toBe(1);
  waiting.abort();
  expect(await left).toBe('AbortError');
  await expect.poll(() => drawingQueue.waiting).toBe(0);
  release();

  const drawing = new AbortController();
  const onThread = drawingQueue.onThread.bind(drawingQueue);
  const drawn = vi.spyOn(drawingQueue, 'onThread').mockImplementation(async (requester, ...job) => {
    drawing.abort();
    await expect.poll(() => requester.signal.aborted).toBe(true);
    return onThread(requester, ...job);
  });
  await fetch(link, drawing).catch(() => undefined);
  await expect.poll(() => drawn.mock.settledResults[0]?.type).toBe('rejected');
  drawn.mockRestore();
  expect(await textOf(await fetch(link))).toContain('Abandoned field');
});

test('a batch whose caller leaves while it waits is not published', async () => {
  const lab = await demo.as('lab');
  const { samples: bags } = await walkIn(lab, ['Left behind']);
  const samples = [{ sampleId: bags[0]._id, readings: [{ test: 'ph', value: 6.4 }] }];
  await lab.post('lab/save-batch', { samples });

  occupy(bulkQueue, 0);
  const leaving = new AbortController();
  const left = fetch(`${demo.url}/api/lab/publish-batch`, {
    method: 'POST',
    headers: { authorization: lab.token },
    body: JSON.stringify({ samples }),
    signal: leaving.signal,
  }).catch(({ name }) => name);
  await expect.poll(() => bulkQueue.waiting).toBe(1);
  leaving.abort();
  expect(await left).toBe('AbortError');
  await expect.poll(() => bulkQueue.waiting).toBe(0);
  release();
  expect((await lab.post('lab/publish-batch', { samples })).published).toEqual([bags[0]._id]);
});

test('a job that is under way is stopped when its requester leaves', async () => {
  const abort = new AbortController();
  const labels = Array.from({ length: 20_000 }, () => ({
    code: '1'.repeat(14),
    kitType: 'INITIAL',
  }));
  const json = JSON.stringify({ content: labels, options: { language: 'en' } });
  const requester = { key: 'leaver', signal: abort.signal, onProgress: () => abort.abort() };
  const job = drawingQueue.runJob(requester, 'labelSheets', json, new Map());
  await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  expect(drawingQueue.running).toBe(0);
});

test('a full queue answers 503 with Retry-After, and other calls go on', async () => {
  const owner = await demo.as('owner');
  const link = await newLink('Refused field');
  const client = await demo.farmId();
  const lab = await demo.as('lab');
  const post = (path, body, { token } = owner) =>
    fetch(`${demo.url}/api/${path}`, {
      method: 'POST',
      headers: { authorization: token },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
  const polygon = SQUARE.flatMap((corner) => Array(30).fill(corner));
  const form = formWith(await photo().jpeg().toBuffer());

  for (const [queue, send] of [
    [drawingQueue, () => fetch(link)],
    [readingQueue, () => fetch(link)],
    [passwordQueue, () => post('login', CREDENTIALS)],
    [photoQueue, () => post('samples/upload-image', form)],
    [bulkQueue, () => post('lab/import-results', { measurements: [] }, lab)],
    [computingQueue, () => post('soilAreas/create-area', { client, name: 'Many', polygon })],
  ]) {
    occupy(queue);
    const refused = await send();
    expect([refused.status, (await refused.json()).reason]).toEqual([503, 'busy']);
    expect(Number(refused.headers.get('retry-after'))).toBe(queue.limits.retryAfter);
    await owner.post('soilAreas/get-areas-by-client-pwa-filtered', { organizationId: client });
    release();
  }
  expect((await post('soilAreas/create-area', { client, name: 'Many', polygon })).status).toBe(200);
});

test('the client waits for a busy server by itself', async () => {
  const { token } = await demo.as('owner');
  const tokens = { current: async () => token };
  const { call } = createConnection({ apiBase: `${demo.url}/api`, tokens });
  const file = new Blob([await photo().jpeg().toBuffer()]);
  const link = await newLink('Retried field');

  for (const [queue, send, expected] of [
    [passwordQueue, async () => (await call(signIn, CREDENTIALS)).user.email, 'owner@'],
    [photoQueue, async () => (await call(uploadImage, { file })).urlImg, 'files/'],
    [drawingQueue, async () => textOf(await fetchFile(link)), 'Retried field'],
  ]) {
    const refusals = fullOnce(queue);
    expect(await send()).toContain(expected);
    expect(refusals).toEqual(['busy']);
  }
});

test('tidying the database reaches its tables, and lets a call through before it ends', async () => {
  const pool = demo.services.database.$client;
  await pool.query('create table "Odd name" as select generate_series(1, 77)');
  const tidying = tidy(pool);
  const health = fetch(`${demo.url}/api/health`).then(({ status }) => status);
  expect(await Promise.race([health, tidying])).toBe(200);
  await tidying;
  const { rows } = await pool.query(`select reltuples from pg_class where relname = 'Odd name'`);
  expect(rows).toEqual([{ reltuples: 77 }]);
  await pool.query('drop table "Odd name"');
});
