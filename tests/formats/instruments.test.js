/** The files are made up, in the layouts that these instruments' programs export. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAs } from '../../src/formats/readers';
import { valuesOf } from '../../src/parts/past-results/values';

const read = (name) => readAs('results', readFileSync(`tests/fixtures/results/${name}`));

function written({ position, kind, name, target, cq, isInconclusive, leftOut }) {
  const marks = [isInconclusive && 'inconclusive', leftOut !== null && 'omitted'];
  return [position, name || kind, target, cq ?? 'none', ...marks].filter(Boolean).join(' ');
}

test.each([
  [
    'lightcycler-480.txt',
    [
      'A1 Ridge 24.31',
      'A2 Ridge 24.52',
      'A3 Ridge 31 omitted',
      'A4 Hollow none',
      'A5 Meadow 40 inconclusive',
      'A6 Bank 12.1 inconclusive',
    ],
  ],
  [
    'lightcycler-96.txt',
    [
      'A1 Ridge Fusarium 26.4',
      'A2 Ridge Fusarium 33 omitted',
      'A3 Hollow Fusarium none',
      'A4 Meadow Fusarium none inconclusive',
    ],
  ],
  [
    'rotor-gene.csv',
    [
      '1 Ridge Fusarium 22.15',
      '2 Hollow Fusarium none',
      '3 Bank Fusarium none inconclusive',
      '1 Ridge Yellow 30.5',
      '2 Hollow Yellow 29.8',
    ],
  ],
  [
    'stacked-assays.csv',
    [
      '1 Ridge Verticillium 31.2',
      '2 Hollow Verticillium none',
      '1 Ridge Bacillus 17.4',
      '2 Hollow Bacillus 18.9',
    ],
  ],
  [
    'ariamx.txt',
    ['A1 Ridge Fusarium 23.45', 'A2 Hollow Fusarium none', 'A3 negative Fusarium none'],
  ],
  ['mxpro.txt', ['A1 Ridge Fusarium 23.45', 'A2 Hollow Fusarium none']],
])('%s gives its wells with no question asked', async (name, expected) => {
  const { wells, questions, problems } = await read(name);
  expect([wells.map(written), questions, problems]).toEqual([expected, [], []]);
});

test('a well that the instrument could not call clears no threat when it is imported as history', async () => {
  const { samples } = await read('lightcycler-96.txt');
  const values = samples.flatMap((one) => valuesOf(one, { 'organism:Fusarium': 'threat' }).flat());
  expect(values.map(({ outcome }) => outcome)).toEqual(['detected', 'notDetected', 'inconclusive']);
});
