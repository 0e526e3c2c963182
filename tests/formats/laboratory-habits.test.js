import { expect, test } from 'vitest';
import { readAs } from '../../src/formats/readers';

const read = (lines, mapping) => readAs('results', Buffer.from(lines.join('\n')), { mapping });
const each = ({ samples }, pick) => samples.flatMap(({ values }) => values.map(pick));
const asked = ({ questions }) => questions.map(({ column, reason }) => `${column}: ${reason}`);

test('a sign in a column of its own makes the result a limit', async () => {
  const results = await read([
    'Sample,Analyte,Qualifier,Result,Unit',
    ...['A,Boron,<,0.20,ppm', 'B,Boron,U,0.2,ppm', 'C,Boron,>,50,ppm'],
    ...['D,Boron,,1,ppm', 'E,Boron,<,<3,ppm'],
  ]);
  expect(each(results, ({ qualifier, digits }) => (qualifier ?? '') + digits)).toEqual([
    '<0.20',
    '<0.2',
    '>50',
    '1',
    '<3',
  ]);
});

test('rows of leaves are not soil, and rows of water are left out and counted', async () => {
  const results = await read([
    'Muestra,Matriz,Zn (ppm)',
    'A,Foliar,32',
    'B,Suelo,1.2',
    'C,Agua,0.1',
  ]);
  expect(each(results, ({ material, value }) => `${material} ${value}`)).toEqual([
    'plant 32',
    'soil 1.2',
  ]);
  expect(results.remarks).toEqual([{ about: 'other_materials', count: 1 }]);
});

test('a leaf analysis is asked about, unless a column says what it is', async () => {
  const bare = ['Sample,N (%),P (%),Fe (ppm)', 'A,2.8,0.25,120'];
  expect(asked(await read(bare))).toEqual(['P (%): material']);
  for (const results of [
    await read(bare, { material: 'plant' }),
    await read(['Sample,Sample type,N (%),P (%),K (%)', 'A,Leaf,2.8,0.25,1.9']),
  ]) {
    expect(asked(results)).toEqual([]);
    expect(each(results, ({ material }) => material)).toEqual(['plant', 'plant', 'plant']);
  }
});

test('1.200.000 shows that 12.000 is no twelve', async () => {
  const counts = await read(['Muestra;Fusarium (copias/g)', 'A;12.000', 'B;1.200.000']);
  expect(each(counts, ({ value }) => value)).toEqual([12_000, 1_200_000]);
  const mixed = await read(['Muestra;pH;Fusarium (copias/g)', 'A;6.5;12.000', 'B;6.8;1.200.000']);
  expect(mixed.problems).toMatchObject([{ line: 2, cause: 'ambiguous_number' }]);
});

test.each([
  ['NO3-N (ppm)', false],
  ['N-NH4 (mg/kg)', false],
  ['Nitrógeno nítrico (ppm)', false],
  ['NO3 (meq/L)', false],
  ['NO3 (ppm)', true],
  ['Nitratos (mg/kg)', true],
  ['Ammonium (mg/kg)', true],
])('%s could be the whole ion rather than its nitrogen: %s', async (header, isAsked) => {
  const results = await read([`Sample,pH,${header}`, 'A,6,44']);
  expect(asked(results)).toEqual(isAsked ? [`${header}: test`] : []);
  expect(results.samples[0].values).toHaveLength(isAsked ? 1 : 2);
});

test.each([
  ['Depth (mm)', '150-300', 15, 30],
  ['Depth (ft)', '1-2', 30.48, 60.96],
  ['Depth in inches', '0-6', 0, 15.24],
  ['Profundidad de muestreo (cm)', '20-40', 20, 40],
  ['Profundidade da amostra em cm', '20-40', 20, 40],
])('%s is a depth', async (header, cell, top, bottom) => {
  const { samples } = await read([`Sample,${header},pH`, `A,${cell},6`]);
  expect(samples[0].depth).toEqual({ top, bottom });
});

test('a method with a ratio is the same in a long table as in a header', async () => {
  const long = await read(['Sample,Test,Method,Result', 'A,pH,1:2.5 agua,6']);
  const wide = await read(['Sample,pH H2O 1:2.5', 'A,6']);
  for (const results of [long, wide])
    expect(each(results, ({ method }) => method)).toEqual(['H2O 1:2.5']);
});

test('an organism that is present or absent with no amount is not taken as untested', async () => {
  const results = await read(['Sample,Pythium,Fusarium (copies/g)', 'A,+,<LOQ', 'B,-,-']);
  expect(each(results, ({ test, outcome }) => `${test} ${outcome}`)).toEqual([
    'Pythium detected',
    'Fusarium detected',
    'Pythium notDetected',
  ]);
});
