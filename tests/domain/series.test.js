import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summariseSides } from '../../src/domain/comparison';
import { findingsOf } from '../../src/domain/readings/findings';
import { stillPending } from '../../src/domain/readings/pending';
import { latestOf } from '../../src/domain/readings/latest';
import { changeBetween } from '../../src/domain/readings/series';
import { neverFound, sinceFirst, trendsOf } from '../../src/domain/readings/trends';
import { absent, readingOn, threat } from '../support/readings';

const history = (...visits) =>
  visits.flatMap((entries, day) => entries.map((entry) => readingOn(day + 1, entry)));

test('a pending threat keeps an area from reading as clear until a later visit answers it', () => {
  const pending = { ...readingOn(2, absent('One')), outcome: 'inconclusive', isPending: true };
  const verdictWith = (day) => {
    const all = [readingOn(day, absent('One')), pending, readingOn(2, absent('Two'))];
    return findingsOf([...latestOf(all), ...stillPending(all)]).verdict;
  };
  expect([1, 2, 3].map(verdictWith)).toEqual(['pending', 'pending', 'clear']);
});

test('findings put the worst threat first, and compare only like with like', () => {
  const { verdict, threats, cleared } = findingsOf(
    latestOf(
      history(
        [
          threat('One', 100),
          threat('Two', 100),
          threat('Three', 100),
          threat('Gone', 5),
          absent('Four'),
        ],
        [
          threat('One', 150, { interpretation: 'low' }),
          threat('Two', 900, { interpretation: 'Alto' }),
          threat('Three', 900, { unit: 'CFU/g' }),
          threat('Four', 1, { interpretation: 'medium' }),
          absent('gone'),
        ],
      ),
    ),
  );
  expect(verdict).toBe('high');
  expect(threats.map(({ test, change }) => `${test} ${change}`)).toEqual([
    'Two up',
    'Four new',
    'Three null',
    'One steady',
  ]);
  expect(cleared).toMatchObject([{ test: 'gone' }]);
});

test('a sample that skips a test neither clears it nor hides its rise', () => {
  const high = threat('Fusarium spp.', 1000, { interpretation: 'high' });
  const phOnly = [{ test: 'ph', value: 6.5 }];
  expect(findingsOf(latestOf(history([high], phOnly))).verdict).toBe('high');
  const risen = threat('fusarium', 180_000, { unit: 'Copias/g' });
  const inconclusive = [{ test: 'Fusarium', outcome: 'inconclusive' }];
  expect(latestOf(history([high], phOnly, inconclusive, [risen]))[0]).toMatchObject({
    change: 'up',
    previous: { value: 1000 },
  });
});

test.each([
  [{ value: 100, qualifier: '<' }, { value: 200 }, 'up'],
  [{ value: 100, qualifier: '<' }, { value: 150 }, null],
  [{ value: 900 }, { value: 100, qualifier: '<' }, 'down'],
  [{ value: 900, qualifier: '>' }, { value: 5000 }, null],
  [{ value: 100, qualifier: '<' }, { value: 100, qualifier: '<' }, null],
  [{ value: 1, unit: 'copies/mg' }, { value: 1500 }, 'steady'],
  [{ cq: 30 }, { cq: 20 }, null],
])('from %j to %j is %s', (before, now, change) => {
  const [was, is] = [before, now].map((more) => readingOn(1, threat('One', undefined, more)));
  expect(changeBetween(was, is)).toBe(change);
});

test.each([
  [[{ test: 'ph', value: 6 }], 'untested'],
  [[{ test: 'Bacillus subtilis', value: 6 }, absent('Trichoderma harzianum')], 'untested'],
  [[absent('Fusarium oxysporum')], 'clear'],
  [
    [absent('Fusarium oxysporum'), { test: 'Pythium ultimum', outcome: 'inconclusive' }],
    'inconclusive',
  ],
  [[threat('One', 0)], 'clear'],
  [[{ test: 'One', cq: 0 }], 'clear'],
])('the verdict on %j is %s', (entries, verdict) => {
  expect(findingsOf(history(entries)).verdict).toBe(verdict);
});

test('the latest of each series agrees with a plain search, in any order of arrival', () => {
  const entry = fc.record({
    day: fc.integer({ min: 1, max: 60 }),
    name: fc.constantFrom(
      ['Athelia rolfsii', 'A'],
      ['Sclerotium rolfsii', 'A'],
      ['Pythium', 'B'],
      ['pythium sp.', 'B'],
    ),
    method: fc.constantFrom(['', ''], ['qPCR', 'q'], ['qpcr', 'q'], ['Plate count', 'p']),
    bottom: fc.constantFrom(null, 20, 40),
    unit: fc.constantFrom(['copies/g', 1], ['Copias/g', 1], ['copies/mg', 1000]),
    value: fc.nat(50),
  });
  const placeOf = ({ name, method, bottom }) => `${name[1]} ${method[1]} ${bottom}`;
  const entries = fc.uniqueArray(entry, {
    maxLength: 60,
    size: 'max',
    selector: (one) => `${placeOf(one)} ${one.day}`,
  });

  function expectedChange(before, now) {
    if (!before || (!before.value && !now.value)) return null;
    if (!before.value || !now.value) return now.value ? 'new' : 'cleared';
    const [was, is] = [before, now].map(({ value, unit }) => value * unit[1]);
    if (is >= 2 * was) return 'up';
    return 2 * is <= was ? 'down' : 'steady';
  }
  const agrees = (given) => {
    const readings = given.map((one, id) => {
      const depth = one.bottom && { top: one.bottom - 20, bottom: one.bottom };
      return {
        id,
        ...readingOn(
          one.day,
          threat(one.name[0], one.value, { method: one.method[0], unit: one.unit[0], depth }),
        ),
      };
    });
    const expected = given.flatMap((one, id) => {
      const [newest, before] = given
        .filter((other) => placeOf(other) === placeOf(one))
        .sort((a, b) => b.day - a.day);
      return newest === one ? [[id, expectedChange(before, one)]] : [];
    });
    const found = latestOf(readings).map(({ id, change }) => [id, change]);
    expect(found.sort((a, b) => a[0] - b[0])).toEqual(expected);
  };
  fc.assert(fc.property(entries, agrees), { seed: 17, numRuns: 200 });
});

test('a visit of several samples stands for its worst threat and its middle pH, and is compared with nothing', () => {
  const visit = [3, 900, 40].flatMap((value, index) => [
    threat('One', value),
    { test: 'ph', value: 5 + index },
  ]);
  expect(latestOf(history([threat('One', 1)], visit))).toMatchObject([
    { value: 900, change: null },
    { value: 6, change: null },
  ]);
});

test('a trend keeps amounts, limits, not detected and not tested apart, with an axis for each kind of unit', () => {
  const trends = trendsOf(
    history(
      [threat('One', 500)],
      [threat('one', 100, { qualifier: '<', unit: 'Copies/G' })],
      [{ test: 'One', cq: 31 }],
      [absent('One'), absent('Never')],
      [],
      [threat('One', 7, { unit: 'CFU/g' })],
    ),
  );
  expect(
    trends.map(({ subject, observations }) => [
      subject.unit,
      observations.map(({ kind, value }) => value ?? kind),
    ]),
  ).toEqual([
    ['CFU/g', ['present', 'present', 'present', 'absent', 7]],
    ['Copies/G', [500, 100, 'present', 'absent', 'present']],
    ['', ['absent']],
  ]);
  expect(neverFound(trends)).toEqual(['Never']);
});

test('slow change is told against the first amount', () => {
  const [trend] = trendsOf(history(...[900, 600, 400, 130].map((value) => [threat('One', value)])));
  expect(sinceFirst(trend, 1)).toBeNull();
  expect(sinceFirst(trend, 3)).toEqual({ first: 0, direction: 'down', factor: 6.9 });
});

test("a trial's side averages only what is alike, and takes no absence for a zero", () => {
  const zone = (ph, ...others) => history([...(ph ? [{ test: 'ph', value: ph }] : []), ...others]);
  const saltPh = { test: 'ph', value: 4, method: 'KCl' };
  const { main, secondary } = summariseSides({
    main: [
      zone(6, threat('Fusarium', 100), saltPh),
      zone(7, threat('Fusarium', 10_000)),
      zone(null, absent('fusarium')),
    ],
    secondary: [
      zone(6, threat('Fusarium', 100)),
      zone(6, threat('Fusarium', 100, { unit: 'CFU/g' })),
    ],
  });
  expect(main).toMatchObject({
    ph: 6.5,
    organicMatter: null,
    organisms: [{ tested: 3, detected: 2, concentration: 1000, unit: 'copies/g' }],
  });
  expect(secondary.organisms[0].concentration).toBeNull();
});

test.each([
  [[0], [0, 5000, 0], 'new'],
  [[0, 0, 0], [5000], 'new'],
  [[5000, 0, 0], [0, 0, 0], 'cleared'],
  [[0, 0, 5000], [0, 0, 0], 'cleared'],
  [[500, 900, 500], [50_000], 'up'],
  // The worst of many places is usually above their mixture, so this says nothing.
  [[500], [100, 5000, 100], null],
  [[100, 5000, 100], [500], null],
])('a field whose bags had %j and now have %j is %s', (before, now, change) => {
  const bagsOn = (day, values) =>
    values.map((value, at) => ({
      ...readingOn(day, value ? threat('One', value) : absent('One')),
      ...(values.length > 1 && { lat: 21 + at / 1000, lng: -101 }),
    }));
  expect(latestOf([...bagsOn(1, before), ...bagsOn(2, now)])).toMatchObject([{ change }]);
});
