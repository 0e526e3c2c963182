import { randomUUID } from 'node:crypto';
import { like } from 'drizzle-orm';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { mailQueue } from '../../src/server/platform/db/schema';
import { sendDigests } from '../../src/server/results/attention/digest';
import { protocolPayload } from '../support/commerce';
import { makeKey } from '../support/embeds';
import { company } from '../support/examples/world';
import {
  finishedSample,
  plantedArea,
  publishedSample,
  receivedSample,
  SQUARE,
} from '../support/field-work';
import {
  asImportRow,
  dayBefore,
  expectedStanding,
  randomHistory,
  THREATS,
} from '../support/histories';
import { useMailbox } from '../support/mailbox';
import { fetchPdfPages } from '../support/pdf';
import { hoursLater, useServer } from '../support/server';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
let general, advisor, owner, lab, farm;

beforeAll(async () => {
  [general, advisor, owner, lab] = await Promise.all(
    ['general', 'advisor', 'owner', 'lab'].map(demo.as),
  );
  farm = await demo.farmId();
});

async function newClient() {
  return (await general.post('prospect/create-farm', company())).client._id;
}

async function everyRow(filter, api = general) {
  const rows = [];
  for (let page = 0; ; page++) {
    const { areas, total } = await api.post('results/attention', { ...filter, page });
    rows.push(...areas);
    if (areas.length === 0 || rows.length >= total) return { rows, total };
  }
}

/** The views that hold an area of the owner's farm. */
async function viewsOf(areaId) {
  const held = [];
  for (const view of ['high', 'unadvised', 'asked', 'due', 'rejected']) {
    const { rows } = await everyRow({ client: farm, view });
    if (rows.some((row) => row.areaId === areaId)) held.push(view);
  }
  return held;
}

const fusarium = (concentration) => ({
  microbiological: { threats: [{ name: THREATS[0], concentration }] },
});

describe('on seeded random histories', () => {
  const histories = new Map();
  let client, newest;

  beforeAll(async () => {
    client = await newClient();
    for (let seed = 1; seed <= 45; seed++) {
      const area = { _id: randomUUID(), client, name: `Field ${seed}`, polygon: SQUARE };
      await general.post('soilAreas/create-area', area);
      histories.set(area._id, randomHistory(area._id, seed));
    }
    // Out of order, so that an older result arrives after a newer one.
    for (const ages of [[300, 90], [400, 181, 180], [10]]) {
      const rows = [...histories.values()].flat().filter(({ age }) => ages.includes(age));
      const history = { client, source: 'Earlier laboratory', rows: rows.map(asImportRow) };
      newest = await general.post('results/import-history', history);
    }
  });

  function expectedFor(options) {
    return [...histories].flatMap(([areaId, history]) => {
      const standing = expectedStanding(history, options);
      return standing ? { areaId, ...standing } : [];
    });
  }

  async function expectAgreement(options = {}) {
    const expected = expectedFor(options);
    const filter = { client, test: options.test };
    const { counts } = await general.post('results/attention-counts', filter);
    const views = {
      high: ({ high }) => high,
      unadvised: ({ high }) => high,
      rising: ({ rising }) => rising,
      old: ({ old }) => old,
      any: ({ high, rising, old }) => high || rising || old,
      all: () => true,
    };
    for (const [view, holds] of Object.entries(views)) {
      const ids = expected.filter(holds).map(({ areaId }) => areaId);
      const { rows, total } = await everyRow({ ...filter, view });
      expect(ids.length, view).toBeGreaterThan(0);
      expect(rows.map(({ areaId }) => areaId).sort(), view).toEqual(ids.sort());
      expect([total, counts[view]], view).toEqual([ids.length, ids.length]);
      if (view === 'rising') for (const { change } of rows) expect(['new', 'up']).toContain(change);
    }
    const { rows } = await everyRow(filter);
    for (const { areaId, level, date, old: isOld } of expected)
      expect(rows.find((row) => row.areaId === areaId)).toMatchObject({ level, date, isOld });
    expect(rows[0].level).toBe('high');
    return counts;
  }

  test('every view agrees with an independent calculation, for all threats and for one', async () => {
    const counts = await expectAgreement();
    await expectAgreement({ test: THREATS[1] });
    const { clients } = await general.post('results/attention-by-client');
    expect(clients).toContainEqual({ _id: client, count: counts.any, high: counts.high });
  });

  test.each([0, 10, 11, 180])('so does the map as it stood %d days ago', async (daysAgo) => {
    const layer = (name) =>
      general.post('results/layer', {
        client,
        layer: name,
        date: dayBefore(daysAgo),
        withReadings: true,
      });
    const expected = expectedFor({ daysAgo }).filter(({ tested }) => tested);
    const lookOf = ({ level, old }) =>
      old && [null, 'low'].includes(level) ? 'old' : (level ?? 'clear');
    const [threats, trends] = [await layer('threat'), await layer('trend')];
    expect(
      threats.results.map((one) => [one.areaId, one.look, one.reading.date, one.isOld]).sort(),
    ).toEqual(expected.map((one) => [one.areaId, lookOf(one), one.date, one.old]).sort());
    const idsOf = (rows) => rows.map(({ areaId }) => areaId).sort();
    expect(idsOf(trends.results.filter(({ look }) => look === 'up'))).toEqual(
      idsOf(expected.filter(({ rising }) => rising)),
    );
  });

  test('the files hold every reading, and the map of all areas has those with none', async () => {
    const fileOf = async (format, more) =>
      fetch((await general.post('results/export', { client, format, ...more })).url);
    const all = [...histories.values()].flat();
    const { data } = Papa.parse((await (await fileOf('csv')).text()).trim(), { header: true });
    expect(
      data.map((row) => [row.areaId, row.date, row.test, +row.depthTop, row.value]).sort(),
    ).toEqual(
      all
        .map((one) => [
          one.areaId,
          dayBefore(one.age),
          one.test,
          one.depth.top,
          `${one.value || ''}`,
        ])
        .sort(),
    );
    const range = { test: 'ph', from: dayBefore(180), to: dayBefore(90) };
    const book = XLSX.read(await (await fileOf('xlsx', range)).arrayBuffer());
    const sheet = XLSX.utils.sheet_to_json(book.Sheets.Results, { raw: false });
    const wanted = all.filter(({ test, age }) => test === 'ph' && age <= 180 && age >= 90);
    expect(sheet.map((row) => [row['Area id'], row.Date, row.Test, +row.Value]).sort()).toEqual(
      wanted.map((one) => [one.areaId, dayBefore(one.age), 'pH', one.value]).sort(),
    );

    const { features } = await (await fileOf('geojson')).json();
    expect(features).toHaveLength(45);
    for (const { properties } of features) {
      const last = histories.get(properties.areaId).findLast(({ test }) => test === 'ph');
      expect(properties['ph 0-20 cm: value']).toBe(last?.value);
      const standing = expectedStanding(histories.get(properties.areaId));
      expect([properties.verdict, properties.isOld]).toEqual([
        standing?.tested ? (standing.level ?? 'clear') : 'untested',
        standing?.old ?? null,
      ]);
    }
    const narrowed = await (await fileOf('geojson', { test: THREATS[1] })).json();
    expect(narrowed.features.filter(({ properties }) => 'verdict' in properties)).toEqual([]);
    expect((await general.post('results/attention-map', { client })).areas).toHaveLength(45);
    expect(await general.post('results/export', { client, test: 'zn', format: 'csv' })).toEqual({
      url: null,
    });
  });

  test('they agree again after an import is taken back, an area archived and the limit moved', async () => {
    await general.post('results/remove-history', newest);
    for (const [areaId, history] of histories)
      histories.set(
        areaId,
        history.filter(({ age }) => age !== 10),
      );
    const { areaId } = expectedFor().find(({ high }) => high);
    await general.post('soilAreas/archive', { id: areaId });
    histories.delete(areaId);
    await general.post('results/set-old-limit', { days: 299 });
    await expectAgreement({ limit: 299 });
    const { counts } = await (await demo.as('admin')).post('results/attention-counts', { client });
    expect(counts.old).toBe(expectedFor({ limit: 299 }).filter(({ old }) => old).length);
    await general.post('results/set-old-limit', { days: 180 });
  });
});

test('a draft is in no count, colour or file', async () => {
  const sampleId = (await receivedSample(demo))._id;
  const state = async () => [
    await general.post('results/attention-counts'),
    await general.post('results/layer', { client: farm }),
    await (
      await fetch((await general.post('results/export', { client: farm, format: 'csv' })).url)
    ).text(),
  ];
  const before = await state();
  await lab.post('lab/save-measure', { sampleId, ...fusarium(9e6) });
  expect(await state()).toEqual(before);
});

test('advice answers a request, reaches the grower, and is marked by a correction', async () => {
  const {
    _id: sampleId,
    soilArea,
    folioAnalysis: folio,
  } = await publishedSample(demo, { name: 'Wilted' });
  const newsOf = async (api, kind) =>
    (await api.post('notifications/list')).notifications.filter(
      (news) => news.kind === kind && news.sampleId === sampleId,
    );
  const adviceFor = async (api) =>
    (await api.get(`strain/get-results-v2/${folio}`)).advice.filter(
      ({ sample }) => sample === sampleId,
    );
  const ask = () => owner.post('advice/ask', { sampleId, kind: 'advice' });
  expect(await ask()).toEqual(await ask());
  expect(await newsOf(advisor, 'adviceAsked')).toHaveLength(1);
  expect(await viewsOf(soilArea._id)).toEqual(['high', 'unadvised', 'asked']);

  const words = { sampleId, revision: 1, text: 'Do not replant strawberry here.' };
  const { advice } = await advisor.post('advice/write', words);
  expect(await viewsOf(soilArea._id)).toEqual(['high']);
  expect(await newsOf(owner, 'advised')).toHaveLength(1);
  expect(await adviceFor(owner)).toMatchObject([{ authorName: 'Demo Advisor', isOutdated: false }]);
  expect(await adviceFor(await (await makeKey(general)).trade({ folio }))).toHaveLength(1);
  expect(await adviceFor(lab)).toEqual([]);

  await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'Dilution' });
  await lab.post('lab/save-measure', { sampleId, ...fusarium(4.2e6) });
  expect(await adviceFor(owner)).toMatchObject([{ isOutdated: false }]);
  await lab.post('lab/publish', { sampleId, stage: 'measure' });
  expect(await adviceFor(owner)).toMatchObject([{ isOutdated: true }]);
  expect(await viewsOf(soilArea._id)).toEqual(['high', 'unadvised']);
  const pdf = (await fetchPdfPages((await owner.get(`strain/get-results-v2/${folio}`)).url)).join();
  expect(pdf).toMatch(
    /Written for the earlier values.*Do not replant strawberry here\. Demo Advisor/,
  );

  expect(await advisor.refusal('advice/write', words)).toBe('409 result_corrected');
  const revised = { ...words, revision: 2, replaces: advice._id };
  const again = await advisor.post('advice/write', revised);
  expect(await advisor.refusal('advice/write', revised)).toBe('409 edit_conflict');
  expect(await adviceFor(owner)).toEqual([again.advice]);
  expect(await viewsOf(soilArea._id)).toEqual(['high']);
  await advisor.post('advice/withdraw', again.advice);
  expect(await viewsOf(soilArea._id)).toEqual(['high', 'unadvised']);
});

test('advice on history is marked once that history is taken back', async () => {
  const [{ _id: areaId }, date] = [await plantedArea(general, farm), dayBefore(3)];
  const bring = (value) =>
    general.post('results/import-history', {
      client: farm,
      source: 'Old laboratory',
      rows: [{ areaId, date, values: [{ test: THREATS[0], value, unit: 'copies/g' }] }],
    });
  const advised = async () => (await owner.get(`soilAreas/profile/${areaId}`)).advice;
  const { importId } = await bring(200);
  await advisor.post('advice/write', { areaId, date, text: 'Nothing to do.' });
  expect(await advised()).toMatchObject([{ isOutdated: false }]);
  await general.post('results/remove-history', { importId });
  await bring(200_000);
  expect(await advised()).toMatchObject([{ isOutdated: true }]);
});

test('a protocol, its due sample, a rejection and a wish for a sample each show until they are met', async () => {
  const area = await plantedArea(general, farm);
  const { _id: sampleId } = await publishedSample(demo, { area });
  const { profit, profitVersion } = await advisor.post('profit/add', protocolPayload(area));
  expect(await viewsOf(area._id)).toEqual(['high']);
  await owner.post('profit/accept', { profitId: profit._id, profitVersionId: profitVersion._id });
  await owner.post('advice/ask', { sampleId, kind: 'sample' });
  expect(await viewsOf(area._id)).toEqual(['high', 'asked', 'due']);
  const { treatment, advisor: contact } = await owner.post('advice/follow-up', { sampleId });
  expect([treatment.status, contact.name]).toEqual(['ACCEPTED', 'Demo Advisor']);

  const spoilt = await receivedSample(demo, { area });
  await lab.post('lab/reject', { sampleId: spoilt._id, reason: 'Dry' });
  expect(await viewsOf(area._id)).toEqual(expect.arrayContaining(['asked', 'rejected']));
  await finishedSample(demo, { area });
  expect(await viewsOf(area._id)).toEqual(['high']);
});

test('a fifth needs 20 areas on 5 farms, and no import can move it or get one', async () => {
  const clients = [];
  while (clients.length < 5) clients.push(await newClient());
  const taken = [];
  async function sampleOn(client, concentration) {
    const area = await plantedArea(general, client);
    taken.push(
      await publishedSample(demo, { area, depth: 35, measurement: fusarium(concentration) }),
    );
  }
  const fifthOf = async ({ _id: sampleId }) =>
    (await general.post('results/peers', { sampleId })).fifths[0]?.fifth;
  for (let rank = 1; rank <= 20; rank++) await sampleOn(clients[rank % 4], rank * 1000);
  expect(await fifthOf(taken[0])).toBeUndefined();

  const { _id: areaId } = await plantedArea(general, clients[4]);
  const values = [{ test: THREATS[0], value: 5, unit: 'copies/g' }];
  const rows = [{ areaId, date: dayBefore(1), depth: { top: 0, bottom: 35 }, values }];
  await general.post('results/import-history', { client: clients[4], source: 'Made up', rows });
  expect(await fifthOf(taken[0])).toBeUndefined();

  await general.post('soilAreas/archive', { id: taken.pop().soilArea._id });
  await general.post('soilAreas/archive', { id: taken.pop().soilArea._id });
  await sampleOn(clients[4], 19_000);
  expect(await fifthOf(taken[0])).toBeUndefined();
  await sampleOn(clients[4], 20_000);
  const fifths = [];
  for (const sample of taken) fifths.push(await fifthOf(sample));
  expect(fifths.join('')).toBe('11112222333344445555');
}, 60_000);

test("an address reads its maker's rows until it is revoked, and no text in a file can run", async () => {
  const { _id: areaId } = await plantedArea(owner, farm, '=HYPERLINK("x") <b>&');
  const rows = [{ areaId, date: '2025-05-01', values: [{ test: 'ph', value: '6.20' }] }];
  await owner.post('results/import-history', { client: farm, source: '@SUM(A1)', rows });
  const { feed, url } = await owner.post('results/create-feed', { name: 'Power BI' });
  const { data } = Papa.parse((await (await fetch(url)).text()).trim(), { header: true });
  expect([...new Set(data.map(({ client }) => client))]).toEqual([owner.user.companyName]);
  expect(data.find((row) => row.areaId === areaId)).toMatchObject({
    area: `'=HYPERLINK("x") <b>&`,
    source: "'@SUM(A1)",
    value: '6.20',
  });
  const file = await owner.post('results/export', { areaId, format: 'xlsx' });
  const sheet = XLSX.read(await (await fetch(file.url)).arrayBuffer()).Sheets.Results;
  expect(sheet.B2).toMatchObject({ t: 's', v: '=HYPERLINK("x") <b>&' });
  expect([sheet.B2.f, sheet.N2.v, sheet.N2.w]).toEqual([undefined, 6.2, '6.20']);

  expect((await owner.post('results/feeds')).feeds[0].lastUsedAt).not.toBeNull();
  await owner.post('results/revoke-feed', feed);
  expect((await fetch(url)).status).toBe(403);
});

test('the digest comes once a week with what its reader sees, unless it is turned off', async () => {
  const send = (weeks) =>
    hoursLater(demo, weeks * 168, async () => {
      await Promise.all([sendDigests(demo.services), sendDigests(demo.services)]);
      const waiting = () =>
        demo.services.database.$count(mailQueue, like(mailQueue.subject, 'This week%'));
      await expect.poll(waiting).toBe(0);
      return mailbox.received.splice(0).filter(({ subject }) => subject.startsWith('This week'));
    });
  await advisor.post('notifications/digest', { digest: false });
  const mails = await send(1);
  const to = (account) => mails.filter((mail) => mail.to.text === `${account}@demo.example`);
  expect(['owner', 'seller', 'advisor', 'lab', 'worker'].map((one) => to(one).length)).toEqual([
    1, 1, 0, 0, 0,
  ]);
  const { counts } = await hoursLater(demo, 168, () => owner.post('results/attention-counts'));
  const [{ subject, text }] = to('owner');
  expect(subject).toBe(`This week, ${counts.any} areas need attention`);
  expect(text).toContain(`High: ${counts.high}`);
  expect(new Set(text.match(/(?<=^• .*, ).*$/gm))).toEqual(new Set([owner.user.companyName]));
  expect(await send(1)).toEqual([]);
});

test('an area is listed once for a name that two tests share, and only a threat is rising', async () => {
  const client = await newClient();
  const areaId = (await plantedArea(general, client))._id;
  const test = 'Fusarium solani';
  const valuesOf = (amount) => [
    { test, value: 1000 * amount, unit: 'copies/g', level: 'high', isThreat: true },
    { test, kind: 'property', value: amount, unit: 'mg/kg' },
    { test: 'ph', value: 6 + amount / 10 },
  ];
  const rows = [1, 3].map((amount) => ({
    areaId,
    date: dayBefore(40 - amount),
    values: valuesOf(amount),
  }));
  await general.post('results/import-history', { client, source: 'Namesakes', rows });
  expect(await everyRow({ client, test })).toMatchObject({ total: 1, rows: [{ level: 'high' }] });
  expect((await everyRow({ client, test, view: 'rising' })).total).toBe(1);
  expect((await everyRow({ client, test: 'ph' })).total).toBe(1);
  for (const view of ['rising', 'any'])
    expect((await everyRow({ client, test: 'ph', view })).total).toBe(0);
});
