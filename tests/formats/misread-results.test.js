import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAs } from '../../src/formats/readers';
import { realFiles } from '../support/real-files';

const fixture = (name) => readFileSync(`tests/fixtures/results/${name}`);
const read = (file, mapping) => readAs('results', Buffer.from(file), { mapping });

const written = ({ test, method, digits, unit }) =>
  [test, method, digits, unit ?? '?'].filter(Boolean).join(' ');
const acidityAndMatter = ({ values }) =>
  values.filter(({ test }) => ['ph', 'organicMatter'].includes(test)).map(written);

test.each([
  ['ctc-as-ph.csv', ['ph cacl2 4.9', 'organicMatter 24 g/dm³']],
  ['ctc-beside-water-ph.csv', ['ph water 5.6', 'organicMatter 2.9 %']],
  ['om-tenfold.csv', ['ph 4.7', 'organicMatter 28 ?']],
  ['run-together.csv', ['ph cacl2 5.1', 'ph water 5.7', 'organicMatter 29.5 g/dm³']],
  ['molybdenum.csv', ['ph 6.3']],
  ['other-ph.csv', ['ph water 5.4', 'organicMatter 2.8 ?']],
  ['modus-two-ph.xml', ['ph CaCl2 1:1 5.4', 'ph H2O 1:1 6.2']],
  ['fractions.csv', ['ph 6.1']],
])('%s gives its own pH and organic matter, and no other test as those', async (name, expected) => {
  const { samples, problems } = await read(fixture(name));
  expect([acidityAndMatter(samples[0]), problems]).toEqual([expected, []]);
});

test('a unit that is not stated is asked for, and the answer is used', async () => {
  const file = fixture('om-tenfold.csv');
  const { key } = (await read(file)).questions.find(({ column }) => column === 'MO');
  const { samples } = await read(file, { [`unit:${key}`]: 'g/dm³' });
  expect(acidityAndMatter(samples[2])).toContain('organicMatter 22 g/dm³');
});

test('a header that only contains the name of a test is left out, and named', async () => {
  expect((await read(fixture('fractions.csv'))).unread).toHaveLength(2);
  const { samples, unread } = await read('Sample,pH,Target pH,P rating,K/Mg\nA,5,6.5,3,0.2');
  expect(samples[0].values.map(written)).toEqual(['ph 5']);
  expect(unread).toEqual(['Target pH', 'P rating', 'K/Mg']);
});

test('a column becomes a new test, in its own unit or in none', async () => {
  const file = 'Sample,pH,Cysts (per 400 g),Vigour\nA,6,269,3';
  const [, cysts, vigour] = (await read(file)).columns.map(({ key }) => key);
  const tests = { [`test:${cysts}`]: 'threat:Cysts', [`test:${vigour}`]: 'property:Vigour' };
  expect((await read(file, tests)).questions).toMatchObject([{ column: 'Vigour', reason: 'unit' }]);
  const { samples } = await read(file, { ...tests, [`unit:${vigour}`]: 'none' });
  expect(samples[0].values.map(written)).toEqual(['ph 6', 'Cysts 269 per 400 g', 'Vigour 3']);
});

test('a long table gives what its wide form gives', async () => {
  const wide = await read('Sample,pH H2O,P Olsen (mg/kg),P Bray 1 (ppm)\nA,6.1,12,<3\nB,5.0,9,20');
  const long = await read(
    [
      'Sample,Analyte,Method,Result,Unit',
      ...['A,pH,water,6.1,', 'A,P,Olsen,12,mg/kg', 'A,Phosphorus,Bray 1,<3,ppm'],
      ...['B,pH,water,5.0,', 'B,P,Olsen,9,mg/kg', 'B,P,Bray 1,20,ppm'],
    ].join('\n'),
  );
  const all = ({ samples }) => samples.map(({ values }) => values.map(written));
  expect([all(long), long.questions]).toEqual([all(wide), []]);
});

test('dates and coordinates are read as a spreadsheet saves them with no format', async () => {
  const file = 'Sample,Date,Latitude,Longitude,pH\nA,44330,2.06012E+01,-1.012034E+02,6';
  expect((await read(file)).samples).toMatchObject([
    { date: '2021-05-14', location: { lat: 20.6012, lng: -101.2034 } },
  ]);
});

test('a wide table whose rows are by several methods is refused', async () => {
  const { problems } = await read('Sample,Method,P (ppm)\nA,Bray,6\nB,Olsen,7');
  expect(problems).toMatchObject([{ cause: 'mixed_methods', value: 'Bray, Olsen' }]);
});

test('a formula that was never worked out is refused by its cell', async () => {
  const { problems } = await read(fixture('formula.xlsx'));
  expect(problems).toMatchObject([{ line: 2, column: 'Cq', cause: 'not_a_number' }]);
});

test('one replacement character garbles no accent', async () => {
  expect((await read(fixture('replacement-character.csv'))).samples[0].id).toMatch(/^São João/);
});

const PANELS = realFiles('panels').filter(({ ph }) => ph);

describe.skipIf(PANELS.length === 0)('real soil panels', () => {
  test.each(PANELS)('$name gives every value of its columns', async (real) => {
    const { samples, problems, questions } = await read(readFileSync(real.path));
    expect([samples.length, problems]).toEqual([real.rows, []]);
    for (const test of ['ph', 'organicMatter'].filter((one) => real[one])) {
      const { column, n, mean, unit } = real[test];
      const found = samples.flatMap(({ values }) => values.filter((one) => one.column === column));
      expect(found.map((one) => one.test)).toEqual(Array(n).fill(test));
      expect(found.reduce((sum, { value }) => sum + value, 0) / n).toBeCloseTo(mean, 3);
      const isAsked = questions.some((one) => one.column === column && one.reason === 'unit');
      if (!isAsked && unit) expect(unit).toContain(found[0].unit);
    }
  });
});
