import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { layOut } from '../../src/domain/runs/layout';
import { formWith } from '../support/field-work';
import { fetchPdfPages } from '../support/pdf';
import {
  cqOf,
  FUSARIUM,
  plateFile,
  PREPARATION,
  runOf,
  standards,
  VERTICILLIUM,
  walkIn,
} from '../support/plates';
import { useServer } from '../support/server';
import { watchWrites } from '../support/tenancy';

const demo = useServer();
let lab, technician;
beforeAll(async () => {
  [lab, technician] = [await demo.as('lab'), await demo.as('technician')];
});

let plates = 0;
/** So many new samples, under names that no other plate has. */
async function bags(count = 1) {
  plates++;
  const names = Array.from({ length: count }, (_, index) => `Bag ${plates}.${index}`);
  return (await walkIn(technician, names)).samples;
}

const unknown = ({ name }, cq, target = FUSARIUM) => [target, 'Unkn', name, cq];
const importing = async (rows, samples, more) =>
  (await technician.post('lab/import-run', await runOf(plateFile(rows), samples, more))).runId;
const sheetOf = ({ _id }) => lab.get(`lab/worksheet/${_id}`);
const valuesOf = async (sample) =>
  (await sheetOf(sample)).measurement.readings
    .map(({ test, outcome, digits }) => `${test.split(' ')[0]} ${digits || outcome}`)
    .sort();
const publishing = async ({ _id }) =>
  (await lab.request('POST', 'lab/publish', { sampleId: _id, stage: 'measure' })).body.reason ??
  'published';
const decide = (runId, { _id }, decision, reason) =>
  lab.post('lab/decide-readings', { runId, test: FUSARIUM, sampleIds: [_id], decision, reason });
const leaveOut = (runId, position, restore) =>
  lab.post('lab/leave-out-wells', {
    runId,
    wells: [{ position, target: FUSARIUM }],
    reason: 'A bubble',
    restore,
  });
const custodyOf = async ({ _id }) =>
  (await lab.get(`samples/custody/${_id}`)).events.map(
    ({ action, reason }) => `${action}: ${reason}`,
  );
const resultsOf = async (sample) =>
  lab.get(`strain/get-results-v2/${(await sheetOf(sample)).sample.folioAnalysis}`);
const runAt = async (runId) => (await lab.get(`lab/run/${runId}`)).run;

async function contaminated() {
  const [sample] = await bags();
  const rows = [
    [FUSARIUM, 'NTC', '', 35],
    unknown(sample, cqOf(5000)),
    ...standards(),
    unknown(sample, null, VERTICILLIUM),
  ];
  return { sample, runId: await importing(rows, [sample]) };
}

test('a clean run gives amounts per gram, follows its preparation and keeps its file', async () => {
  const [one, other] = await bags(2);
  const rows = [unknown(one, cqOf(5000)), unknown(other, null), ...standards()];
  const { file } = await technician.post(
    'lab/upload-run-file',
    formWith(plateFile(rows), { name: 'plate.csv' }),
  );
  const runId = await importing(rows, [one, other], { file });
  expect([await valuesOf(one), await valuesOf(other)]).toEqual([
    ['Fusarium 1000000'],
    ['Fusarium notDetected'],
  ]);

  const run = await runAt(runId);
  expect(await (await fetch(run.file.url)).text()).toBe(plateFile(rows));
  const members = run.members.with(0, { ...run.members[0], mass: 0.5 });
  const edit = { runId, revision: run.revision, name: 'Plate', members, preparation: PREPARATION };
  await technician.post('lab/update-run', edit);
  expect(await lab.refusal('lab/update-run', edit)).toBe('409 edit_conflict');
  expect(await valuesOf(one)).toEqual(['Fusarium 500000']);
  expect(await publishing(one)).toBe('published');
});

test.each([
  ['failed-run.csv', 'Lote 1', 'positive_control_failed'],
  ['replicates.csv', 'Norte', 'replicates_disagree'],
])('%s cannot be published as it stands', async (name, bag, flag) => {
  const [sample] = (await walkIn(technician, [bag])).samples;
  await technician.post(
    'lab/import-run',
    await runOf(readFileSync(`tests/fixtures/results/${name}`), [sample]),
  );
  expect((await sheetOf(sample)).holds).toMatchObject([{ test: FUSARIUM, flags: [flag] }]);
  expect(await publishing(sample)).toBe('flagged');
});

describe('a flag', () => {
  test('outlives every way of editing the draft', async () => {
    const { sample, runId } = await contaminated();
    const sampleId = sample._id;
    await technician.post('lab/save-readings', { sampleId, readings: [{ test: 'ph', value: 6 }] });
    expect(await publishing(sample)).toBe('flagged');
    const retyped = [{ test: 'fusarium oxysporum', method: 'Other', value: 12 }];
    await technician.post('lab/save-batch', { samples: [{ sampleId, readings: retyped }] });
    expect(await publishing(sample)).toBe('flagged');
    await technician.post('lab/save-measure', {
      sampleId,
      microbiological: { notDetecteds: [{ name: FUSARIUM }] },
    });
    expect((await lab.post('lab/publish-batch', { samples: [{ sampleId }] })).held).toEqual([
      { sampleId, reason: 'flagged' },
    ]);
    expect(await technician.refusal('lab/update-run', { runId, name: 'Plate', members: [] })).toBe(
      '409 flagged',
    );
    expect(await technician.refusal('lab/discard-run', { runId, reason: 'No' })).toBe(
      '403 forbidden',
    );
  });

  test('goes with the well that is left out, and returns with it', async () => {
    const { sample, runId } = await contaminated();
    await leaveOut(runId, 'A1');
    expect((await sheetOf(sample)).holds).toEqual([]);
    await leaveOut(runId, 'A1', true);
    expect(await publishing(sample)).toBe('flagged');
    expect(await custodyOf(sample)).toContain('wells_left_out: Plate · A1: A bubble');
  });

  test('is accepted with a reason, which covers no later flag', async () => {
    const { sample, runId } = await contaminated();
    await decide(runId, sample, 'accepted', 'Ten cycles later');
    await leaveOut(runId, 'A3');
    expect((await sheetOf(sample)).holds).toMatchObject([{ decision: 'accepted' }]);
    await leaveOut(runId, 'A4');
    expect(await publishing(sample)).toBe('flagged');
    await decide(runId, sample, 'accepted', 'Two levels will do');
    expect(await publishing(sample)).toBe('published');
    expect(await custodyOf(sample)).toEqual(
      expect.arrayContaining([
        `negative_control_amplified: ${FUSARIUM} · Plate`,
        `flag_accepted: ${FUSARIUM} · Plate: Two levels will do`,
      ]),
    );
  });

  test('holds back only its own reading for a retest, which then makes a correction', async () => {
    const { sample, runId } = await contaminated();
    await decide(runId, sample, 'retest');
    expect(await valuesOf(sample)).toEqual(['Verticillium notDetected']);
    expect((await sheetOf(sample)).measurement.pending).toMatchObject([{ test: FUSARIUM }]);
    expect(await publishing(sample)).toBe('published');
    const retestsOf = async () =>
      (await lab.get('lab/run-setup')).samples.find(({ _id }) => _id === sample._id).retests;
    expect(await retestsOf()).toEqual([FUSARIUM]);

    await importing([unknown(sample, cqOf(300)), ...standards()], [sample]);
    expect(await retestsOf()).toEqual([]);
    expect((await sheetOf(sample)).measurement).toMatchObject({ revision: 2, publishedAt: null });
    await leaveOut(runId, 'A1');
    expect(await valuesOf(sample)).toEqual(['Fusarium 60000', 'Verticillium notDetected']);
    expect(await publishing(sample)).toBe('published');
  });

  test('leaves its threat pending in the report, through a correction of something else', async () => {
    const { sample, runId } = await contaminated();
    const sampleId = sample._id;
    await decide(runId, sample, 'retest');
    await publishing(sample);
    await lab.post('lab/correct', { sampleId, stage: 'measure', reason: 'pH was left out' });
    await lab.post('lab/save-batch', {
      samples: [{ sampleId, readings: [{ test: 'ph', value: 6 }] }],
    });
    expect(await publishing(sample)).toBe('published');

    const { results_measure, url } = await resultsOf(sample);
    expect(results_measure.measure[0].readings.filter(({ isPending }) => isPending)).toMatchObject([
      { test: FUSARIUM, outcome: 'inconclusive' },
    ]);
    const [page] = await fetchPdfPages(url);
    expect(page).toMatch(/A test for a threat is still pending No answer yet.*Fusarium oxysporum/);
    expect(page).not.toContain('No threats were detected');
  });

  test.each([
    ['accepted', (runId, sample) => decide(runId, sample, 'accepted', 'No soil is left')],
    ['cleared', (runId) => leaveOut(runId, 'A1')],
  ])('that is %s after it was published as pending opens a correction', async (_, answer) => {
    const { sample, runId } = await contaminated();
    await decide(runId, sample, 'retest');
    await publishing(sample);
    await answer(runId, sample);
    expect((await sheetOf(sample)).measurement).toMatchObject({ revision: 2, pending: [] });
    expect(await publishing(sample)).toBe('published');
    const [page] = await fetchPdfPages((await resultsOf(sample)).url);
    expect(page).toContain('1,000,000 copies/g');
    expect(page).not.toContain('pending');
  });

  test('stands again when the run that replaced it is discarded', async () => {
    const { sample } = await contaminated();
    const runId = await importing([unknown(sample, 31)], [sample]);
    expect(await valuesOf(sample)).toEqual(['Fusarium detected', 'Verticillium notDetected']);
    await lab.post('lab/discard-run', { runId, reason: 'The wrong file' });
    expect(await valuesOf(sample)).toEqual(['Fusarium 1000000', 'Verticillium notDetected']);
    expect(await publishing(sample)).toBe('flagged');
  });
});

test('a run shows what was published from it, which changes only by a correction', async () => {
  const [sample] = await bags();
  const runId = await importing(
    [unknown(sample, cqOf(4000)), unknown(sample, cqOf(6000)), ...standards()],
    [sample],
  );
  await publishing(sample);
  await leaveOut(runId, 'A1');
  expect((await runAt(runId)).results).toMatchObject([
    { published: { value: 1e6 }, value: { value: 1.2e6 } },
  ]);
  expect(await lab.refusal('lab/discard-run', { runId, reason: 'No' })).toBe('409 run_published');
  expect(await valuesOf(sample)).toEqual(['Fusarium 1000000']);

  const stage = { sampleId: sample._id, stage: 'measure', reason: 'A well was left out' };
  await lab.post('lab/correct', stage);
  await lab.post('lab/discard-correction', stage);
  await lab.post('lab/correct', stage);
  await publishing(sample);
  expect(await valuesOf(sample)).toEqual(['Fusarium 1200000']);
  expect((await runAt(runId)).results).toMatchObject([{ published: { value: 1.2e6 } }]);
});

test('a second person must publish what a manager changes through a run’s mass', async () => {
  const [sample] = await bags();
  const runId = await importing([unknown(sample, cqOf(700)), ...standards()], [sample]);
  await publishing(sample);
  const { limits, promisedDays } = await lab.get('lab/settings');
  const requiring = (needsSecondPerson) =>
    lab.post('lab/save-settings', { limits, promisedDays, packages: [], needsSecondPerson });
  await requiring(true);
  const { name, members } = await runAt(runId);
  await lab.post('lab/update-run', {
    runId,
    name,
    members,
    preparation: { ...PREPARATION, mass: 25 },
  });
  await lab.post('lab/correct', { sampleId: sample._id, stage: 'measure', reason: 'The mass' });
  const outcome = await publishing(sample);
  await requiring(false);
  expect(outcome).toBe('own_entry');
});

test('a name that is given another sample takes its reading and flag along', async () => {
  const [{ sample, runId }, [other]] = [await contaminated(), await bags()];
  const members = [{ name: sample.name, sampleId: other._id }];
  await technician.post('lab/update-run', { runId, name: 'Plate', members });
  expect([await valuesOf(sample), await valuesOf(other)]).toEqual([
    [],
    ['Fusarium detected', 'Verticillium notDetected'],
  ]);
  expect(await publishing(other)).toBe('flagged');
});

test('a run with no standards uses a kept curve, or else leaves a typed amount', async () => {
  const [first, second] = await bags(2);
  await technician.post('lab/save-readings', {
    sampleId: first._id,
    readings: [{ test: VERTICILLIUM, value: 77 }],
  });
  await importing([unknown(first, 30, VERTICILLIUM)], [first]);
  expect((await sheetOf(first)).measurement.readings).toMatchObject([{ value: 77, cq: 30 }]);

  await lab.post('lab/keep-curve', {
    runId: await importing(standards(VERTICILLIUM), []),
    target: VERTICILLIUM,
  });
  await importing([unknown(second, cqOf(2500), VERTICILLIUM)], [second]);
  expect(await valuesOf(second)).toEqual(['Verticillium 500000']);

  const listed = (await lab.get('lab/catalogue')).tests.find(({ test }) => test === VERTICILLIUM);
  const rename = (test) => lab.post('lab/update-test', { ...listed, revision: undefined, test });
  await rename('Pythium ultimum');
  expect((await lab.get('lab/run-setup')).keptCurves).toEqual([]);
  await rename(VERTICILLIUM);
});

test('cutting a contaminated blank from a plate’s file does not clear its flags', async () => {
  const [sample] = await bags();
  const rows = [unknown(sample, cqOf(7000)), ...standards()];
  await importing([...rows, [FUSARIUM, 'NTC', '', 28]], [sample]);
  const held = await publishing(sample);
  expect(held).toMatch(/flag|held/);

  const cut = await runOf(plateFile(rows), [sample]);
  expect(await technician.refusal('lab/import-run', cut)).toBe('409 already_imported');
  expect(await publishing(sample)).toBe(held);
});

test('a layout names a bare file’s wells, and bad input changes nothing', async () => {
  const samples = await bags(2);
  const wells = layOut({
    ...{ size: 96, samples: samples.map(({ kit }) => kit), targets: [FUSARIUM], replicates: 1 },
    ...{ standards: [1e2, 1e3, 1e4], negatives: 1, positives: 0 },
  });
  const members = samples.map(({ _id, kit }) => ({ name: kit, sampleId: _id }));
  const plan = { name: 'Planned', size: 96, wells, members, preparation: PREPARATION };
  const { runId } = await technician.post('lab/plan-run', plan);
  expect(await technician.refusal('lab/plan-run', { ...plan, _id: runId })).toBe(
    '409 already_exists',
  );
  const rows = [null, 400, null, 1e2, 1e3, 1e4].map((copies) => [
    FUSARIUM,
    'Unkn',
    '',
    copies && cqOf(copies),
  ]);
  const input = (given, more) =>
    runOf(plateFile(given), [], { runId, preparation: undefined, ...more });
  const bare = { runId: undefined };

  const readWrites = await watchWrites(demo);
  const before = await readWrites();
  const refusals = [
    ['lab/plan-run', { ...plan, wells: [...wells, wells[1]] }, /listed twice.*A2/],
    [
      'lab/plan-run',
      { ...plan, wells: wells.with(3, { ...wells[3], quantity: null }) },
      /no quantity.*A4/,
    ],
    [
      'lab/import-run',
      await input(rows.with(1, unknown({ name: 'Other' }, 30))),
      /another plate.*A2/,
    ],
    [
      'lab/import-run',
      await input(rows, { preparation: { ...PREPARATION, mass: 0 } }),
      /mass: too small/,
    ],
    ['lab/import-run', await input([[FUSARIUM, 'Std', '', 20]], bare), /no quantity.*A1/],
    ['lab/import-run', await input(standards(), { ...bare, targets: [] }), /targets: required/],
  ];
  for (const [path, body, message] of refusals)
    expect((await technician.request('POST', path, body)).body.message).toMatch(message);
  expect(await readWrites()).toEqual(before);

  await technician.post('lab/import-run', await input(rows));
  expect(await valuesOf(samples[0])).toEqual(['Fusarium 80000']);
  expect(await technician.refusal('lab/import-run', await input(rows))).toBe(
    '409 already_imported',
  );
  const twice = await input([unknown(samples[0], 22)], bare);
  await technician.post('lab/import-run', twice);
  expect(await technician.refusal('lab/import-run', twice)).toBe('409 already_imported');
});
