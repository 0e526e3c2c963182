import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { offset } from '../../src/domain/geometry/point';
import { readAs } from '../../src/formats/readers';
import { protocolPayload } from '../support/commerce';
import { INSIDE, plantedArea, SQUARE, unusedKit } from '../support/field-work';
import { fetchPdfPages } from '../support/pdf';
import { realFiles } from '../support/real-files';
import { useServer } from '../support/server';
import {
  bagOf,
  dividedArea,
  latticeRows,
  openVisit,
  publishBags,
  SUBSOIL,
  TOPSOIL,
  visitStart,
} from '../support/visits';

const demo = useServer();
let sampler, owner, lab, client;
beforeAll(async () => {
  [sampler, owner, lab] = await Promise.all(['sampler', 'owner', 'lab'].map(demo.as));
  client = await demo.farmId();
});

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
const refusal = async (api, path, body) => (await api.request('POST', path, body)).body;
const statusOf = async ({ _id }) => (await sampler.get(`soilAreas/${_id}`)).soilArea.status;
const visitOf = async ({ _id }) => (await sampler.get(`visits/of-area/${_id}`)).visited.visit;
const end = (visit, api = sampler, more) =>
  api.post('visits/end', { ...visit.ids, isOver: true, ...more });

async function isInView(view, { _id }) {
  const { areas } = await owner.post('results/attention', { view });
  return areas.some(({ areaId }) => areaId === _id);
}

describe('dividing', () => {
  test("is refused with its cause, over a colleague's parts, and during a visit", async () => {
    const area = await dividedArea(sampler, client);
    const again = (size, replaces) =>
      refusal(sampler, 'soilAreas/divide', { id: area._id, replaces, grid: { size, angle: 0 } });
    expect((await again(2, area.division._id)).message).toMatch(/too many parts: 11\d\d\d/);
    expect((await again(50)).reason).toBe('edit_conflict');
    await openVisit(sampler, area);
    expect((await again(50, area.division._id)).reason).toBe('visit_open');
  });

  test('a redraw keeps the parts and says so, and a divided area is not deleted', async () => {
    const { _id: id, division } = await dividedArea(sampler, client);
    await sampler.post('soilAreas/redraw', { id, polygons: SQUARE.slice(0, 3) });
    expect((await sampler.get(`soilAreas/parts/${id}`)).divided.division).toEqual({
      ...division,
      isOutdated: true,
    });
    expect((await refusal(sampler, 'soilAreas/delete', { id })).reason).toBe('in_use');
  });
});

describe('a visit', () => {
  test('samples its area when it ends, and is shipped by its id with parts and depths', async () => {
    const area = await dividedArea(sampler, client);
    const visit = await openVisit(sampler, area, { depths: [SUBSOIL, TOPSOIL] });
    await visit.take(1);
    await visit.take(1, { depth: SUBSOIL });
    expect(await statusOf(area)).toBe('IN_PROGRESS');
    await end(visit);
    expect(await statusOf(area)).toBe('COMPLETED');

    const { samples } = await sampler.post('samples/get-samples-by-ids', { ids: [visit._id] });
    expect(new Set(samples.map(({ dateTaken }) => dateTaken)).size).toBe(1);
    const content = samples.map(({ container }) => ({ code: container.code }));
    const { shipment } = await owner.post('seller/new-shipment', {
      clientId: client,
      postalCode: '37000',
      kitType: 'QPCR',
      content,
    });
    expect((await fetchPdfPages(shipment.url))[0]).toMatch(
      /Gridded #1 0–20 cm.*Gridded #1 20–40 cm/,
    );

    const reject = ({ _id }) => lab.post('lab/reject', { sampleId: _id, reason: 'Torn' });
    await reject(samples[0]);
    expect(await statusOf(area)).toBe('COMPLETED');
    await reject(samples[1]);
    expect(await statusOf(area)).toBe('NOT_VALID');
  });

  test('owes a rejected bag until its part and depth are taken again', async () => {
    const area = await dividedArea(sampler, client);
    const visit = await openVisit(sampler, area, { depths: [TOPSOIL, SUBSOIL] });
    await lab.post('lab/reject', { sampleId: (await visit.take(1))._id, reason: 'Torn' });
    await visit.take(1, { depth: SUBSOIL });
    await visit.take(2);
    expect(await isInView('rejected', area)).toBe(true);
    await visit.take(1);
    expect(await isInView('rejected', area)).toBe(false);
  });

  test('refuses a kit twice, a part that is not there and a depth upside down', async () => {
    const visit = await openVisit(sampler, await dividedArea(sampler, client));
    const { folio } = await visit.take(1);
    const kit = await unusedKit(sampler, client);
    const take = (...bag) => refusal(sampler, 'visits/take-bag', bagOf(visit, ...bag));
    expect((await take(2, folio)).reason).toBe('kit_used');
    expect((await take(99, kit)).fields).toMatchObject([{ path: 'part' }]);
    expect((await take(2, kit, { depth: { top: 40, bottom: 20 } })).fields).toMatchObject([
      { reason: 'not_a_depth' },
    ]);
    expect(await unusedKit(sampler, client)).toBe(kit);
  });

  test('an undone bag frees its kit and its part, and a visit with none leaves the area as it was', async () => {
    const area = await dividedArea(sampler, client);
    const visit = await openVisit(sampler, area);
    const undo = ({ _id, folio }) =>
      sampler.post('visits/undo-bag', { areaId: area._id, sampleId: _id, folio });
    const first = await visit.take(1);
    await undo(first);
    const second = await visit.take(2, { folio: first.folio });
    await undo(first);
    expect((await visitOf(area)).bags).toMatchObject([{ part: 2, code: first.folio }]);
    await undo(second);
    expect(await statusOf(area)).toBe('IN_PROGRESS');
    await end(visit);
    expect(await statusOf(area)).toBe('NOT_STARTED');
  });

  test('is shared by two who started it apart, with no part doubled unless they say so', async () => {
    const area = await dividedArea(sampler, client);
    const mine = await openVisit(sampler, area, { startDate: daysAgo(0.2) });
    await mine.take(1);
    await end(mine);
    const theirs = await openVisit(owner, area, { startDate: daysAgo(0.1) });
    const takeAs = async (part, more) =>
      refusal(owner, 'visits/take-bag', bagOf(theirs, part, await unusedKit(owner, client), more));
    expect((await takeAs(1)).reason).toBe('part_taken');
    await takeAs(2);
    await takeAs(1, { isSecond: true });
    expect(await visitOf(area)).toMatchObject({
      _id: mine._id,
      bags: [{ part: 1 }, { part: 2 }, { part: 1 }],
    });
  });

  test('that was forgotten is ended by a start a month later', async () => {
    const area = await dividedArea(sampler, client);
    await (await openVisit(sampler, area, { startDate: daysAgo(30) })).take(1);
    const later = await openVisit(sampler, area);
    await later.take(1);
    await end(later);
    expect(await visitOf(area)).toMatchObject({ _id: later._id, bags: [{ part: 1 }] });
    expect(await statusOf(area)).toBe('COMPLETED');
  });

  test('of parts that have since been replaced is still taken, on those parts', async () => {
    const area = await dividedArea(sampler, client);
    await owner.post('soilAreas/divide', {
      id: area._id,
      replaces: area.division._id,
      grid: { size: 120, angle: 0 },
    });
    await sampler.post('visits/start', visitStart(area));
    expect((await sampler.get(`soilAreas/parts/${area._id}`)).divided.division.parts).toHaveLength(
      9,
    );
  });

  test('fulfils one planned round, which is owed again when its last bag is undone', async () => {
    const [area, general] = [await dividedArea(sampler, client), await demo.as('general')];
    const made = await general.post('profit/add', protocolPayload(area));
    await general.post('profit/save-doses', { profitId: made.profit._id, price: 100, doses: [] });
    await general.post('profit/accept', {
      profitVersionId: made.profitVersion._id,
      profitId: made.profit._id,
    });
    const planned = async () =>
      (
        await sampler.post('samples/get-samples-by-status', {
          areaId: area._id,
          status: 'NOT_STARTED',
        })
      ).samples.length;
    const rounds = await planned();
    const visit = await openVisit(sampler, area);
    const bags = [await visit.take(1), await visit.take(2)];
    for (const { _id: sampleId, folio } of bags) {
      expect(await planned()).toBe(rounds - 1);
      await sampler.post('visits/undo-bag', { areaId: area._id, sampleId, folio });
    }
    expect(await planned()).toBe(rounds);
  });
});

describe('the map of a field', () => {
  const fusarium = (value) => [
    { test: 'Fusarium oxysporum', kind: 'threat', value, unit: 'copies/g' },
  ];
  const publish = async (visit, values) =>
    publishBags(lab, [await visit.take(1), await visit.take(2)], (_bag, at) =>
      fusarium(values[at]),
    );

  test('has published bags only, compares each part with itself, and opens the report', async () => {
    const area = await dividedArea(sampler, client);
    const spring = await openVisit(sampler, area, { startDate: daysAgo(60) });
    await publish(spring, [100, 90_000]);
    await end(spring, sampler, { endDate: daysAgo(60) });
    const visit = await openVisit(sampler, area);
    const first = await publish(visit, [5000, 3000]);
    const { folio: code, _id: sampleId } = await visit.take(3);
    await lab.post('lab/receive', { code });
    await lab.post('lab/save-readings', { sampleId, readings: fusarium(7) });

    for (const api of [owner, lab]) {
      const { visits } = await api.post('results/mapped-visits', { areaId: area._id });
      const values = await api.post('results/field-values', {
        areaId: area._id,
        takenAt: visits[0].takenAt,
      });
      expect(visits).toHaveLength(2);
      expect(values.places).toMatchObject(
        area.division.parts
          .slice(0, 2)
          .map(({ number, geometry }) => ({ label: `#${number}`, geometry })),
      );
      expect(values.series[0].readings).toMatchObject([
        { place: 0, value: 5000 },
        { place: 1, value: 3000 },
      ]);
    }
    const results = await owner.get(`strain/get-results-v2/${first.folioAnalysis}`);
    const own = results.results_measure.measure.filter(({ readings }) =>
      [5000, 3000].includes(readings[0]?.value),
    );
    expect(own.map(({ readings: [one] }) => [one.previous.value, one.change])).toEqual([
      [100, 'up'],
      [90_000, 'down'],
    ]);
    expect((await fetchPdfPages(results.url)).join()).toMatch(
      /Gridded .*There is no surface.*The field in figures.*Gridded #1/,
    );
  });

  test("has its advice under the verdict, which any bag's correction marks", async () => {
    const advisor = await demo.as('advisor');
    const area = await dividedArea(sampler, client);
    const visit = await openVisit(sampler, area);
    const bags = [await visit.take(1), await visit.take(2)];
    const published = await publishBags(lab, bags, (_bag, at) => fusarium([9e6, 3000][at]));
    const results = () => owner.get(`strain/get-results-v2/${published.folioAnalysis}`);
    const advised = async () => (await owner.get(`soilAreas/profile/${area._id}`)).advice;
    const text = 'Work this field last';
    const { advice } = await advisor.post('advice/write', { sampleId: bags[0]._id, text });
    expect(await isInView('unadvised', area)).toBe(false);
    const pdf = (await fetchPdfPages((await results()).url)).join();
    expect(pdf).toMatch(/high level.*Work this field last.*The field in figures/);
    expect(pdf.split(text)).toHaveLength(2);

    const other = { sampleId: bags[1]._id, stage: 'measure' };
    await lab.post('lab/correct', { ...other, reason: 'Dilution' });
    await lab.post('lab/save-readings', { sampleId: other.sampleId, readings: fusarium(3e6) });
    expect(await advised()).toMatchObject([{ isOutdated: false }]);
    await lab.post('lab/publish', other);
    expect(await advised()).toMatchObject([{ isOutdated: true }]);
    expect(await isInView('unadvised', area)).toBe(true);

    await advisor.post('advice/write', { sampleId: other.sampleId, text, replaces: advice._id });
    expect(await advised()).toMatchObject([{ sample: other.sampleId, isOutdated: false }]);
    expect(await isInView('unadvised', area)).toBe(false);
  });

  test('is estimated at any place, from the last visit up to a date', async () => {
    const { _id: areaId } = await plantedArea(owner, client);
    const slope = (base) => (column) => [{ test: 'ph', value: base + column / 2 }];
    const rows = [
      ...latticeRows(areaId, '2023-04-01', slope(5)),
      ...latticeRows(areaId, '2024-04-01', slope(6)),
    ];
    await owner.post('results/import-history', { client, source: 'Old laboratory', rows });
    const surface = (more) =>
      owner.post('results/surface', {
        areaId,
        test: 'ph',
        at: [INSIDE, offset(INSIDE, 50, 0)],
        ...more,
      });

    expect(await surface()).toMatchObject({
      method: 'kriging',
      values: [expect.closeTo(6.75, 1), expect.closeTo(7.25, 1)],
    });
    expect((await surface({ date: '2024-03-31' })).values[0]).toBeCloseTo(5.75, 1);
    expect(await surface({ depth: SUBSOIL })).toMatchObject({
      method: 'none',
      values: [null, null],
    });
  });
});

const survey = realFiles('panels').find(({ heldOutRmse }) => heldOutRmse);

test.skipIf(!survey)("predicts a real field's held-out points as well as gstat does", async () => {
  const { points } = await readAs('boundaries', readFileSync(survey.path));
  const { soilArea } = await owner.post('soilAreas/create-point-area', {
    client,
    name: 'Survey',
    location: points[0].location,
  });
  const columns = Object.keys(survey.heldOutRmse);
  const tests = ['ph', 'p', 'k', 'baseSaturation', 'clay'];
  const units = [undefined, 'mg/dm³', 'cmolc/dm³', '%', '%'];
  const isHeldOut = (_point, index) => index % 5 === 4;
  const rows = points
    .filter((point, index) => !isHeldOut(point, index))
    .map(({ location, properties }) => ({
      areaId: soilArea._id,
      date: '2021-05-01',
      location,
      values: tests.map((code, at) => ({
        test: code,
        unit: units[at],
        value: Number(properties[columns[at]]),
      })),
    }));
  await owner.post('results/import-history', { client, source: 'Survey', rows });

  const heldOut = points.filter(isHeldOut);
  for (const [index, column] of columns.entries()) {
    const at = heldOut.map(({ location }) => location);
    const { values } = await owner.post('results/surface', {
      areaId: soilArea._id,
      test: tests[index],
      at,
    });
    const misses = heldOut.map(({ properties }, place) => values[place] - properties[column]);
    const { idw, kriging } = survey.heldOutRmse[column];
    expect(Math.hypot(...misses) / Math.sqrt(misses.length), column).toBeLessThan(
      1.05 * Math.min(idw, kriging),
    );
  }
});
