import { readFileSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { freezeCompletedProjects } from '../../src/server/advice/trials/freezing';
import { projectOutcomes } from '../../src/server/platform/db/schema';
import { protocolPayload } from '../support/commerce';
import { makeKey } from '../support/embeds';
import { PRODUCT } from '../support/examples/world';
import { CYCLE, plantedArea, publishedSample, uploadPhoto } from '../support/field-work';
import { pdfPages } from '../support/pdf';
import { realFiles } from '../support/real-files';
import { useServer } from '../support/server';
import { complete, daysAgo, plots, trialOn } from '../support/trials';

const demo = useServer();
let manager, client;

beforeAll(async () => {
  [manager, client] = [await demo.as('manager'), await demo.farmId()];
});

const effectsOf = async (projectId) =>
  (await manager.get(`project/effects?projectId=${projectId}`)).effects;
const outcomeOf = async (projectId, api = manager) =>
  (await api.get(`project/outcome?projectId=${projectId}`)).outcome;
const download = async (link) =>
  Buffer.from(await (await fetch(new URL(link, demo.url))).arrayBuffer());
const pdfText = async (link) => (await pdfPages(await download(link))).join(' ');
const fusarium = (concentration) => ({
  microbiological: { threats: [{ name: 'Fusarium oxysporum', concentration }] },
});
const sampled = (area, ago, amount) =>
  publishedSample(demo, {
    area,
    dateTaken: `${daysAgo(ago)}T18:00:00Z`,
    measurement: fusarium(amount),
  });

const [ROTHAMSTED] = realFiles('trials');

test.skipIf(!ROTHAMSTED)(
  'the Rothamsted eelworm trial gives R’s ratios and intervals',
  async () => {
    const { data } = Papa.parse(readFileSync(ROTHAMSTED.path, 'utf8').trim(), {
      header: true,
      dynamicTyping: true,
    });
    const areas = await plots(
      manager,
      client,
      data.map((_, at) => `Plot ${at + 1}`),
    );
    const rows = data.flatMap(({ initial, final }, at) =>
      [
        ['1935-03-01', initial],
        ['1935-10-15', final],
      ].map(([date, value]) => ({
        areaId: areas[at]._id,
        date,
        values: [{ test: 'Eelworm cysts', value, unit: 'per 400 g', isThreat: true }],
      })),
    );
    await manager.post('results/import-history', { client, source: 'Rothamsted', rows });
    const given = (fumigant) => areas.filter((_, at) => data[at].fumigant === fumigant);
    for (const fumigant of ['Car', 'See', 'Chl', 'Cym']) {
      const trial = {
        main: given(fumigant),
        control: given('Con'),
        samplingStartDate: '1935-03-01',
      };
      const [{ main, control, ratio, low, high }, ...others] = await effectsOf(
        await trialOn(manager, trial),
      );
      const { p, ...expected } = ROTHAMSTED[fumigant];
      const ours = {
        n: main.zones,
        nControl: control.zones,
        treatedFold: main.change,
        controlFold: control.change,
        ratio,
        low,
        high,
      };
      const rounded = Object.entries(ours).map(([key, value]) => [
        key,
        Number(value.toPrecision(4)),
      ]);
      expect([Object.fromEntries(rounded), others]).toEqual([expected, []]);
      expect(high < 1 || low > 1).toBe(p < 0.05);
    }
  },
);

describe('a trial of published samples', () => {
  let zones, projectId, last;

  beforeAll(async () => {
    zones = [];
    for (const name of ['=T1', 'T2', 'C1', 'C2'])
      zones.push(await plantedArea(manager, client, name));
    await sampled(zones[2], 200, 5);
    for (const [at, amount] of [90_000, 160_000, 1000, 500].entries())
      await sampled(zones[at], 60, amount);
    for (const [at, amount] of [10_000, 10_000, 1000, 2000].entries())
      last = await sampled(zones[at], 10, amount);
    projectId = await trialOn(manager, {
      main: zones.slice(0, 2),
      control: zones.slice(2),
      samplingStartDate: daysAgo(50),
    });
  });

  test('takes only the samples of its own days, and hands over its PDF and rows', async () => {
    expect(await effectsOf(projectId)).toMatchObject([
      { test: 'Fusarium oxysporum', date: daysAgo(10), ratio: expect.closeTo(1 / 24, 8) },
    ]);
    const { urlPdf, urlCsv } = await outcomeOf(projectId);
    expect(await pdfText(urlPdf)).toContain('fell 12-fold in the treated zones');
    const rows = Papa.parse((await download(urlCsv)).toString().trim()).data;
    expect(rows).toHaveLength(9);
    expect(rows.map((cells) => cells.slice(0, 4).concat(cells[12]))).toContainEqual([
      "'=T1",
      'Treated',
      '1',
      daysAgo(10),
      '10000',
    ]);
  });

  test('shows an embed results and the logbook only with the ability for each', async () => {
    const entry = { subject: 'Product application', description: 'Private', date: daysAgo(55) };
    await manager.post('logbook/create-loogbook-client', { ...entry, soilArea: zones[0]._id });
    const { trade } = await makeKey(await demo.as('owner'));
    const as = async (abilities) =>
      outcomeOf(projectId, await trade({ clientId: client }, { abilities }));
    expect(await as(['projects:read'])).toMatchObject({ isWithheld: true, findings: [] });
    const shown = await as(['projects:read', 'results:read']);
    expect(shown.findings).toEqual((await outcomeOf(projectId)).findings);
    expect(shown.applications).toMatchObject([{ date: daysAgo(55), description: '' }]);
  });

  test('moves no more once it is completed, and shows a correction beside its figures', async () => {
    await complete(manager, projectId);
    const figures = async () => {
      const outcome = await outcomeOf(projectId);
      const { main, secondary } = await manager.get(`project/comparison?projectId=${projectId}`);
      return [
        { ...outcome, urlPdf: null, urlCsv: null, corrections: null, corrected: null },
        await effectsOf(projectId),
        String(await download(outcome.urlCsv)),
        main.organisms,
        secondary.organisms,
      ];
    };
    const signed = await figures();

    await sampled(zones[0], 0, 9e9);
    const values = [{ test: 'Fusarium oxysporum', value: 7, unit: 'copies/g' }];
    await manager.post('results/import-history', {
      client,
      source: 'Late',
      rows: [{ areaId: zones[1]._id, date: daysAgo(40), values }],
    });
    await manager.put('project/add-application', {
      ...PRODUCT,
      projectId,
      applicationDate: daysAgo(70),
    });
    await manager.put('project/update-details', { projectId, samplingStartDate: daysAgo(300) });
    await manager.post('soilAreas/rename', { id: zones[1]._id, name: 'Renamed' });
    const lab = await demo.as('lab');
    await lab.post('lab/correct', { sampleId: last._id, stage: 'measure', reason: 'Dilution' });
    await lab.post('lab/save-measure', { sampleId: last._id, ...fusarium(500) });
    await lab.post('lab/publish', { sampleId: last._id, stage: 'measure' });

    expect(await figures()).toEqual(signed);
    const { corrections, corrected, urlPdf } = await outcomeOf(projectId);
    expect(corrections).toMatchObject([
      { before: [{ digits: '2000' }], after: [{ digits: '500' }] },
    ]);
    expect(corrected[0].rounds[0].ratio).toBeCloseTo(1 / 12, 8);
    expect(await pdfText(urlPdf)).toContain('was 2,000 copies/g, and is now 500');
  });

  test('that an earlier release completed is frozen as of that day', async () => {
    const id = await trialOn(manager, { main: zones.slice(2), samplingStartDate: daysAgo(50) });
    await complete(manager, id);
    const signed = await effectsOf(id);
    const { database } = demo.services;
    await database.delete(projectOutcomes).where(eq(projectOutcomes.projectId, id));
    await sampled(zones[2], 1, 9e9);
    expect(await effectsOf(id)).not.toEqual(signed);
    await freezeCompletedProjects(database);
    expect(await effectsOf(id)).toEqual(signed);
  });
});

test('an application is one record, wherever it was entered, and a plan is none until it is done', async () => {
  const area = await plantedArea(manager, client, 'Shared field');
  const projectId = await trialOn(manager, { main: [area], samplingStartDate: daysAgo(20) });
  const { profit, profitVersion } = await manager.post('profit/add', protocolPayload(area));
  const { products } = await manager.get(`product/get-by-distributor?client=${client}`);
  const dose = { profitId: profit._id, month: 1, week: 2, productId: products[0]._id };
  await manager.post('profit/save-doses', {
    profitId: profit._id,
    price: 100,
    doses: [{ ...dose, dose: 3 }],
  });
  expect(await manager.refusal('profit/tick-dose', { ...dose, date: daysAgo(3) })).toBe(
    '409 wrong_status',
  );
  await manager.post('profit/accept', { profitVersionId: profitVersion._id, profitId: profit._id });

  expect(await manager.refusal('profit/tick-dose', { ...dose, date: '1999-05-01' })).toBe(
    '400 invalid_input',
  );
  await manager.post('profit/tick-dose', { ...dose, date: daysAgo(3) });
  expect(await manager.refusal('profit/tick-dose', { ...dose, date: daysAgo(2) })).toBe(
    '409 already_exists',
  );
  const uuid = crypto.randomUUID();
  await manager.put('project/add-application', {
    ...PRODUCT,
    projectId,
    uuid,
    applicationDate: daysAgo(-9),
  });
  const entry = {
    ...{
      subject: 'Product application',
      description: 'By drip',
      date: daysAgo(5),
      soilArea: area._id,
    },
    applied: { product: 'Neem', dose: '0,5', composition: 'LIQUID' },
    photographicEvidence: [{ img: await uploadPhoto(manager) }],
  };
  const { logBook } = await manager.post('logbook/create-loogbook-client', entry);

  async function everywhere() {
    const places = [
      await outcomeOf(projectId),
      (await manager.get(`profit/outcome?profitId=${profitVersion._id}`)).outcome,
      await manager.post('logbook/applications', { client, areaId: area._id }),
      await manager.get(`soilAreas/profile/${area._id}`),
    ];
    const lists = places.map(({ applications }) =>
      applications.filter(({ isPlan }) => !isPlan).map((one) => `${one.origin} ${one.dose}`),
    );
    for (const list of lists) expect(list).toEqual(lists[0]);
    return lists[0];
  }
  expect(await everywhere()).toEqual(['logbook 0.5', 'protocol 3']);
  expect((await outcomeOf(projectId)).applications.at(-1)).toMatchObject({ isPlan: true });
  await manager.put('project/confirm-application', {
    projectId,
    uuid,
    applicationDate: daysAgo(1),
  });
  await manager.post('profit/untick-dose', dose);
  const edit = { ...entry, _id: logBook._id, applied: { ...entry.applied, dose: 5 } };
  const { edits } = (await manager.post('logbook/update-loogbook', edit)).logBook;
  expect(edits).toMatchObject([{ before: { applied: { dose: 0.5 } } }]);
  expect(await everywhere()).toEqual(['logbook 5', 'project 1.5']);
  await manager.post('logbook/update-loogbook', { ...edit, subject: 'Other' });
  expect(await everywhere()).toEqual(['project 1.5']);
  const { urlPdf } = await manager.get(`soilAreas/profile/${area._id}`);
  expect(await pdfText(urlPdf)).toMatch(/Tricho, 1\.5\sL\/Ha/);
});

test('planned rounds fall due, follow a new plan, and end with the project', async () => {
  const areas = [
    await plantedArea(manager, client, 'Plan A'),
    await plantedArea(manager, client, 'Plan B'),
  ];
  const projectId = await trialOn(manager, { main: areas, samplingStartDate: daysAgo(-60) });
  const plan = (rounds, everyWeeks) =>
    manager.post('project/plan-rounds', {
      projectId,
      baselineDate: daysAgo(0),
      rounds,
      everyWeeks,
    });
  const rounds = async () =>
    (await manager.get(`project/rounds?projectId=${projectId}`)).rounds.map(
      ({ date, taken, planned }) => `${date} ${taken}/${planned}`,
    );
  await plan(3, 4);
  expect((await plan(3, 4)).project.samplingStartDate).toBe(daysAgo(0));
  await publishedSample(demo, { area: areas[0] });
  await plan(1, 2);
  for (const archived of [true, false])
    await manager.post('soilAreas/archive', { id: areas[1]._id, archived });
  expect(await rounds()).toEqual([`${daysAgo(0)} 1/2`, `${daysAgo(-14)} 0/2`]);
  await complete(manager, projectId);
  expect(await rounds()).toEqual([`${daysAgo(0)} 1/1`]);
});

test('yields come from the crop cycles, and a stale price is refused', async () => {
  const areas = await plots(manager, client, ['Yield T', 'Yield C']);
  for (const [at, [tonnageYield, tonnageYieldUnits]] of [
    [20, 'ACRE'],
    [40, 'HECTARE'],
  ].entries()) {
    const dates = { startDate: daysAgo(100), endDate: daysAgo(5) };
    await manager.post('crops/update-crop-cycle', {
      ...CYCLE,
      ...dates,
      area: areas[at]._id,
      tonnageYield,
      tonnageYieldUnits,
    });
  }
  const projectId = await trialOn(manager, {
    main: [areas[0]],
    control: [areas[1]],
    samplingStartDate: daysAgo(90),
  });
  const priced = {
    projectId,
    cropPrice: 100,
    cost: 200,
    currency: 'BRL',
    base: (await outcomeOf(projectId)).prices,
  };
  await manager.post('project/set-prices', priced);
  expect(await manager.refusal('project/set-prices', { ...priced, cost: 1 })).toBe(
    '409 edit_conflict',
  );
  const { yields, urlPdf } = await outcomeOf(projectId);
  expect(yields).toMatchObject({ difference: expect.closeTo(9.42108, 4), low: null });
  expect(await pdfText(urlPdf)).toMatch(/\+742\sBRL[^]*too few yields/);
});

test('a project that was completed half harvested takes in the rest of its harvest', async () => {
  const areas = await plots(manager, client, ['Early T', 'Late T', 'Early C', 'Late C']);
  const harvest = (at, tonnageYield) =>
    manager.post('crops/update-crop-cycle', {
      ...{ ...CYCLE, startDate: daysAgo(100), endDate: daysAgo(5) },
      ...{ area: areas[at]._id, tonnageYield, tonnageYieldUnits: 'HECTARE' },
    });
  await Promise.all([harvest(0, 50), harvest(2, 30)]);
  const sides = { main: areas.slice(0, 2), control: areas.slice(2) };
  const projectId = await trialOn(manager, { ...sides, samplingStartDate: daysAgo(60) });
  await complete(manager, projectId);
  expect((await outcomeOf(projectId)).yields.difference).toBe(20);
  await Promise.all([harvest(1, 30), harvest(3, 50)]);
  expect((await outcomeOf(projectId)).yields.difference).toBe(0);
});

test('a spray from before the trial does not take its baseline away', async () => {
  const [area] = await plots(manager, client, ['Sprayed']);
  const rows = [
    [50, 900],
    [10, 100],
  ].map(([ago, value]) => ({
    areaId: area._id,
    date: daysAgo(ago),
    values: [{ test: 'Fusarium oxysporum', value, unit: 'copies/g' }],
  }));
  await manager.post('results/import-history', { client, source: 'Valley Lab', rows });
  const projectId = await trialOn(manager, { main: [area], samplingStartDate: daysAgo(55) });
  const spray = (ago) =>
    manager.post('logbook/create-loogbook-client', {
      subject: 'Product application',
      description: 'Herbicide',
      date: daysAgo(ago),
      soilArea: area._id,
    });
  const began = async () => (await outcomeOf(projectId)).firstApplication;

  await spray(70);
  expect(await began()).toBeNull();
  await spray(53);
  expect(await began()).toBe(daysAgo(53));
  await manager.put('project/add-application', {
    ...PRODUCT,
    projectId,
    applicationDate: daysAgo(40),
  });
  expect(await began()).toBe(daysAgo(40));
  await spray(45);
  expect(await began()).toBe(daysAgo(45));
  expect(await effectsOf(projectId)).toMatchObject([
    { main: { change: expect.closeTo(1 / 9, 8) } },
  ]);
});
