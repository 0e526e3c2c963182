import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/domain/dates';
import { seededRandom } from '../../src/domain/random';
import { chartOf } from '../../src/domain/trials/chart';
import { concernsOf } from '../../src/domain/trials/concerns';
import { correctionsOf } from '../../src/domain/trials/corrections';
import { figuresOf } from '../../src/domain/trials/figures';
import { slotsOf } from '../../src/domain/trials/schedule';
import { leadingRound, verdictOf } from '../../src/domain/trials/verdict';
import { worthOf } from '../../src/domain/trials/worth';
import { perHectare, yieldsOf } from '../../src/domain/trials/yields';
import { formatFor, LOCALES } from '../../src/i18n/format';
import { resultWords } from '../../src/i18n/results';
import { resultPhrases } from '../../src/i18n/results/phrases';
import { testWords } from '../../src/i18n/tests';
import { trialWords } from '../../src/i18n/trials';
import { trialPhrases } from '../../src/i18n/trials/phrases';

const dayOf = (day) => addDays('2026-01-01', day);
const FUSARIUM = { test: 'Fusarium', kind: 'threat', series: 'f', unit: 'copies/g' };
const PH = { test: 'ph', kind: 'property', series: 'ph', unit: '' };

/** A reading as it would be written: a number, `<100`, or `ND`. */
function reading(zone, day, written, test = FUSARIUM) {
  const [, qualifier = null, digits] = /^([<>])?(.*)$/.exec(written);
  const amount = { outcome: 'amount', value: Number(digits), digits, qualifier };
  return {
    ...{ id: `${zone} ${day} ${written}`, zone, day: dayOf(day), sample: `${zone} ${day}` },
    ...{ method: '', material: 'soil', depth: null, ...test },
    ...(written === 'ND' ? { outcome: 'notDetected', value: null, qualifier: null } : amount),
  };
}

/** Zones named `m…` are treated. Each has a value for day 0, 30, 60 and so on, or null for none. */
function trialOf(courses, { test, applied = null, extra = [] } = {}) {
  const names = Object.keys(courses);
  return {
    zones: names.map((_id) => ({ _id, name: _id, side: _id[0] === 'm' ? 'main' : 'control' })),
    firstApplication: applied === null ? null : dayOf(applied),
    observations: names
      .flatMap((zone) =>
        courses[zone].flatMap((value, at) =>
          value === null ? [] : reading(zone, at * 30, value, test),
        ),
      )
      .concat(extra),
  };
}
const lastRound = (trial) => figuresOf(trial).findings[0].rounds.at(-1);

async function wordsFor(trial, language = 'en') {
  const [t, r, names] = await Promise.all(
    [trialWords, resultWords, testWords].map((one) => one.load(language)),
  );
  const format = formatFor(language);
  const wording = { t, names, format, phrases: resultPhrases(r, names, format) };
  return trialPhrases(wording, { ...trial, sideNames: { main: '', control: '' } });
}

test('a side changes by the geometric mean of its zones, each against its own baseline', async () => {
  const trial = trialOf({ m1: [900, 100], m2: [16e6, 1e6], c1: [10, 10], c2: [500, 2000] });
  const round = lastRound(trial);
  expect(
    [round.main.change, round.control.change, round.ratio].map((one) => one.toPrecision(6)),
  ).toEqual([1 / 12, 2, 1 / 24].map((one) => one.toPrecision(6)));
  expect((await wordsFor(trial)).sentence(figuresOf(trial).findings[0])).toBe(
    'Fusarium fell 12-fold in the treated zones and rose 2-fold in the control.',
  );
});

test('a soil test changes by a difference, with Welch’s interval', () => {
  // The changes are 0.5, 0.7, 0.9 and −0.1, 0.1, 0.3. Equal spreads leave 4 degrees, where t is 2.776445.
  const courses = {
    m1: [5, 5.5],
    m2: [6, 6.7],
    m3: [5.2, 6.1],
    c1: [6, 5.9],
    c2: [5, 5.1],
    c3: [7, 7.3],
  };
  const { ratio, low, high } = lastRound(trialOf(courses, { test: PH }));
  const margin = 2.776445 * Math.sqrt((2 * 0.04) / 3);
  expect(ratio).toBe(0.6);
  expect([low, high]).toEqual([expect.closeTo(0.6 - margin, 5), expect.closeTo(0.6 + margin, 5)]);
});

test('trials with no true effect are called a difference about one time in twenty', () => {
  const random = seededRandom(20);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const course = (spread) => {
    const level = 8 + 2 * normal();
    return [Math.exp(level + spread * normal()), Math.exp(level + 1 + spread * normal())];
  };
  const side = (letter, zones, spread) =>
    Array.from({ length: zones }, (_, at) => [letter + at, course(spread)]);
  const verdicts = Array.from({ length: 3000 }, (_, at) => {
    const courses = [
      ...side('m', 4 + (at % 5), 0.5),
      ...side('c', 4 + (at % 7), 0.3 + (at % 3) * 0.3),
    ];
    return verdictOf(lastRound(trialOf(Object.fromEntries(courses))), 1);
  });
  const share = verdicts.filter((verdict) => verdict !== 'unclear').length / verdicts.length;
  expect(share).toBeGreaterThan(0.035);
  expect(share).toBeLessThan(0.06);
});

test('the baseline is the last sample before the first application, or else the first', () => {
  const courses = { m1: [1000, 100, 10], m2: [null, null, 10] };
  expect(lastRound(trialOf(courses)).main).toMatchObject({
    zones: 1,
    change: expect.closeTo(0.01),
  });
  const applied = trialOf(courses, { applied: 30 });
  expect(lastRound(applied).main).toMatchObject({ change: expect.closeTo(0.1), untested: 1 });
  expect(figuresOf(applied).days).toEqual([dayOf(30), dayOf(60)]);
});

test('zones that were sampled on different days are one round, and several bags are one zone', () => {
  const extra = [
    reading('m1', 28, 10),
    reading('m1', 28, 1000),
    reading('c1', 41, 200),
    reading('m1', 48, 5),
  ];
  const { days, findings } = figuresOf(trialOf({ m1: [100], c1: [100] }, { extra }));
  expect(days).toEqual([0, 28, 48].map(dayOf));
  expect(leadingRound(findings[0])).toMatchObject({
    main: { zones: 1, change: expect.closeTo(1) },
    ratio: expect.closeTo(0.5),
  });
});

test('not detected is half its limit, and with no limit is counted apart and said', async () => {
  const trial = trialOf({
    m1: [1000, '<100'],
    m2: [1000, 'ND'],
    m3: ['ND', 5],
    m4: ['ND', 'ND'],
    m5: [7, null],
    c1: [9, 9],
  });
  const [finding] = figuresOf(trial).findings;
  expect(finding.rounds).toMatchObject([
    {
      main: {
        zones: 1,
        change: expect.closeTo(0.05),
        cleared: 1,
        appeared: 1,
        absent: 1,
        untested: 1,
      },
      low: null,
    },
  ]);
  const words = await wordsFor(trial);
  expect(words.notes(finding).join(' ')).toMatch(/no longer detected in 1.*half of that limit/);
  expect(words.certainty(finding)).toContain('The treated side has 1, and the control 1');
});

test('methods are never compared with each other, and units only where they convert', () => {
  const olsen = { test: 'p', kind: 'property', series: 'p|olsen', unit: 'mg/kg' };
  const extra = [
    reading('m1', 30, 0.03, { ...olsen, unit: 'g/kg' }),
    reading('m2', 30, 99, { ...olsen, unit: 'mg/dm³' }),
    reading('m3', 30, 99, { ...olsen, series: 'p|bray1' }),
  ];
  const trial = trialOf({ m1: [10], m2: [10], m3: [10] }, { test: olsen, extra });
  const [bray, own] = figuresOf(trial).findings.map(({ rounds }) => rounds[0].main);
  expect([bray.zones, own]).toMatchObject([
    0,
    { zones: 1, change: 20, unquantified: 1, untested: 1 },
  ]);
  expect(concerns(trial)).toEqual(['noControl', 'fewZones', 'mixedMethods p', 'mixedUnits p']);
});

function concerns(trial, progress) {
  const known = { today: dayOf(100), waiting: [], planned: [], treated: [], ...progress };
  return concernsOf(trial, slotsOf(trial), known).map(({ about, names }) =>
    `${about} ${names}`.trim(),
  );
}

test('it says what would make it inconclusive, before it starts and while it runs', () => {
  expect(
    concerns(trialOf({ m1: [], m2: [], c1: [] }), { waiting: [{ zone: 'm2', day: dayOf(0) }] }),
  ).toEqual(['oneZone', 'notSampled m1,c1']);
  const running = trialOf({ m1: [1, 2], m2: [null, 2], c1: [1, null], c2: [1, 2] }, { applied: 5 });
  const planned = [
    { zone: 'm1', day: dayOf(60) },
    { zone: 'm1', day: dayOf(99) },
  ];
  expect(concerns(running, { planned, treated: ['m1', 'c2'] })).toEqual([
    'fewZones',
    'noBaseline m2',
    'missedRound c1',
    'missedRound m1',
    'controlTreated c2',
  ]);
});

test('any readings give finite figures, a drawable chart and whole sentences, in any order', async () => {
  const value = fc.constantFrom(null, 'ND', '<10', '>1e6', 0, 1, 40, 1e9);
  const courses = fc.dictionary(
    fc.constantFrom('m1', 'm2', 'm3', 'c1', 'c2'),
    fc.array(value, { maxLength: 4 }),
    { minKeys: 1 },
  );
  const settings = fc.record({
    test: fc.constantFrom(FUSARIUM, PH),
    applied: fc.constantFrom(null, -5, 0, 45),
  });
  await fc.assert(
    fc.asyncProperty(
      courses,
      settings,
      fc.constantFrom(...Object.keys(LOCALES)),
      async (zones, options, language) => {
        const trial = trialOf(zones, options);
        const figures = figuresOf(trial);
        expect(figuresOf({ ...trial, observations: trial.observations.toReversed() })).toEqual(
          figures,
        );
        const words = await wordsFor(trial, language);
        const shown = figures.findings.map((one) => [
          [words.sentence, words.certainty, words.notes, words.table].map((write) => write(one)),
          chartOf(one, { ...trial, days: figures.days, applied: [] }),
        ]);
        const written = JSON.stringify([figures, shown], (_, one) =>
          typeof one === 'number' ? String(one) : one,
        );
        expect(written).not.toMatch(/NaN|Infinity|∞|undefined|\{\{/);
      },
    ),
    { seed: 20, numRuns: 300 },
  );
});

test('a correction is told from a revision that left the value alone, and from a later sample', () => {
  const frozen = trialOf({ m1: [100, 10], m2: [100, 10] });
  const current = [...frozen.observations.slice(0, 2), { ...frozen.observations[2], id: 'again' }];
  const { corrections, corrected } = correctionsOf(frozen, [
    ...current,
    reading('m2', 30, 1000),
    reading('m1', 60, 5),
  ]);
  expect(corrections).toMatchObject([
    { zone: 'm2', before: [{ value: 10 }], after: [{ value: 1000 }] },
  ]);
  expect(corrected[0].rounds).toMatchObject([{ main: { change: expect.closeTo(1) } }]);
});

describe('yields', () => {
  const season = { crops: ['potato'], from: dayOf(0), to: dayOf(90), today: dayOf(200) };
  const harvest = (zone, tonnes, changes) => ({
    zone,
    crop: 'potato',
    plantDate: dayOf(-10),
    harvestDate: dayOf(120),
    yield: tonnes,
    ...changes,
  });
  const { zones } = trialOf({ m1: [], m2: [], m3: [], c1: [], c2: [] });

  test('are compared with the control’s, in one unit and of one crop', () => {
    const yields = yieldsOf(
      zones,
      [
        harvest('m1', 30),
        harvest('m2', perHectare(13, 'ACRE')),
        harvest('m3', 90, { crop: 'tomato' }),
        harvest('c1', 25),
        harvest('c2', 27),
      ],
      season,
    );
    expect(yields).toMatchObject({ main: { zones: 2 }, difference: expect.closeTo(5.06185, 4) });
    expect(worthOf(yields, { cropPrice: 1000, cost: 3000 }).net).toBeCloseTo(2061.85, 1);
  });

  test('are compared with the previous harvest where there is no control, and never before the harvest', () => {
    const earlier = { plantDate: dayOf(-400), harvestDate: dayOf(-250) };
    const harvests = [harvest('m1', 20, earlier), harvest('m1', 24), harvest('m2', 50)];
    expect(yieldsOf(zones.slice(0, 3), harvests, season)).toMatchObject({
      difference: 4,
      low: null,
    });
    expect(yieldsOf(zones.slice(0, 3), harvests, { ...season, today: dayOf(100) })).toBeNull();
  });
});

test('zones where an organism came or went can outweigh the few that have a number', async () => {
  const verdict = async (courses) => {
    const trial = trialOf(courses);
    return (await wordsFor(trial)).verdict(figuresOf(trial).findings[0]);
  };
  const control = { c1: [100, 101], c2: [100, 99] };
  const risen = { m1: [100, 900], m2: [100, 910], ...control };
  const fallen = { m1: [900, 100], m2: [910, 100], ...control };
  const [gone, come] = [
    [100, 'ND'],
    ['ND', 9000],
  ];
  expect(await verdict({ ...risen, m3: gone })).toBe('Higher than the control');
  expect(await verdict({ ...fallen, m3: gone, m4: gone })).toBe('Lower than the control');
  for (const courses of [
    { ...risen, m3: gone, m4: gone },
    { ...risen, c3: come, c4: come },
    { ...fallen, m3: come, m4: come },
    { ...fallen, c3: gone, c4: gone },
  ])
    expect(await verdict(courses)).toBe('Too little data to tell');
});

test('a test in per cent changes by points, which no reader takes for a share', async () => {
  const test = { test: 'organicMatter', kind: 'property', series: 'om', unit: '%' };
  const trial = trialOf({ m1: [2, 3], c1: [2, 2.25] }, { test });
  expect((await wordsFor(trial)).sentence(figuresOf(trial).findings[0])).toMatch(
    /rose by 1\spercentage point in .* rose by 0.25\spercentage points in/,
  );
});
