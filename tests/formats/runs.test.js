import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { valueOf } from '../../src/domain/runs/amounts';
import { quantityAt } from '../../src/domain/runs/curve';
import { evaluate, evaluateAsNamed } from '../../src/domain/runs/evaluation';
import { wellsOfRun } from '../../src/domain/runs/filling';
import { USUAL_LIMITS } from '../../src/domain/runs/flags';
import { layOut, roomFor } from '../../src/domain/runs/layout';
import { UNREAD } from '../../src/domain/runs/wells';
import { layoutCsv, layoutForQuantStudio } from '../../src/formats/plate-layout';
import { readAs } from '../../src/formats/readers';
import { describeRun } from '../../src/server/app/inspection/run';
import { cqOf, plateFile, PREPARATION, standards, wellsIn } from '../support/plates';
import { realFiles } from '../support/real-files';

const fixture = (name) => readFileSync(`tests/fixtures/results/${name}`);
const evaluated = async (file) => evaluateAsNamed(await wellsIn(file));
const flagsOf = async (file) =>
  (await evaluated(file)).flags.map((flag) => Object.values(flag).filter(Boolean).join(' '));

describe.each(realFiles('lab').filter(({ name }) => name.startsWith('quantstudio')))(
  '$name',
  ({ path }) => {
    const file = readFileSync(path, 'utf8');
    const [header, ...rows] = file
      .split('[Results]')[1]
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split('\t'));
    const figure = (row, title) => Number(row[header.indexOf(title)].replace(',', ''));
    const unknowns = rows.filter((row) => row.includes('UNKNOWN'));

    test('our curve is the instrument’s own', async () => {
      const { curves, flags } = describeRun(await wellsIn(file)).json;
      expect(flags).toEqual([]);
      const [{ slope, intercept, r2, efficiency }] = curves;
      expect([slope, intercept, r2].map((value) => value.toFixed(3))).toEqual([
        '-3.383',
        '39.814',
        '0.997',
      ]);
      expect(efficiency).toBeCloseTo(figure(rows[0], 'Efficiency'), 1);
    });

    test('each well’s and each sample’s quantity is within 0.5 % of the instrument’s', async () => {
      const { curves, findings } = await evaluated(file);
      const errors = [
        ...unknowns.map(
          (row) => quantityAt(curves[0], figure(row, 'CT')) / figure(row, 'Quantity'),
        ),
        ...findings.map(
          ({ sample, quantity }) =>
            quantity /
            figure(
              unknowns.find((row) => row[3] === sample),
              'Quantity Mean',
            ),
        ),
      ].map((ratio) => Math.abs(ratio - 1));
      expect(errors.length).toBeGreaterThan(70);
      expect(Math.max(...errors)).toBeLessThan(0.005);
    });
  },
);

test('a failed run is inconclusive, not negative', async () => {
  const file = fixture('failed-run.csv');
  expect(await flagsOf(file)).toEqual(['positive_control_failed Fusarium']);
  expect((await evaluated(file)).findings).toMatchObject([
    { sample: 'Lote 1', outcome: 'inconclusive' },
  ]);
});

test('replicates that disagree are flagged, and the others are not', async () => {
  const file = fixture('replicates.csv');
  expect(await flagsOf(file)).toEqual(['replicates_disagree Fusarium Norte']);
  expect((await evaluated(file)).findings).toMatchObject([
    { sample: 'Norte', outcome: 'detected', cq: null },
    { sample: 'Sur', cq: 25.2, flags: [] },
  ]);
});

test('a control counts with neither a well nor a name', async () => {
  const file = fixture('unnamed-control.csv');
  expect((await readAs('results', file)).samples.map(({ id }) => id)).toEqual(['Norte']);
  expect(await flagsOf(file)).toEqual(['negative_control_amplified Pythium']);
});

const S = ['F', 'Unkn', 'S', 30];
test.each([
  [
    'exactly one cycle apart',
    [
      ['F', 'Unkn', 'S', 24.1],
      ['F', 'Unkn', 'S', 25.1],
    ],
    [],
  ],
  ['only one amplified', [S, ['F', 'Unkn', 'S', null]], ['replicates_disagree F S']],
  ['names in another case', [S, ['f', 'Unkn', 's', 35]], ['replicates_disagree F S']],
  [
    'a blank marked as unknown',
    [S, ['F', 'Unkn', 'Blanco 2', 36]],
    ['negative_control_amplified F'],
  ],
  ['a blank with no target', [S, ['', 'NTC', '', 36]], ['negative_control_amplified F']],
  ['a blank with NTC for a target', [S, ['NTC', 'Unkn', '', 36]], ['negative_control_amplified F']],
  ['a blank of another target', [S, ['V', 'NTC', '', 36]], ['negative_control_amplified V']],
  [
    'one positive of two',
    [S, ['F', 'Pos Ctrl', '', 20], ['F', 'Pos Ctrl', '', null]],
    ['positive_control_failed F'],
  ],
  [
    'a failed control in the first well',
    [['F', 'Pos Ctrl', '', null], S],
    ['positive_control_failed F'],
  ],
  ['two levels', [S, ...standards('F').slice(0, 2)], ['poor_curve F']],
  [
    'a slow reaction',
    [1e2, 1e3, 1e4].map((n) => ['F', 'Std', '', 40 - 3.7 * Math.log10(n), n]),
    ['poor_curve F'],
  ],
  [
    'scattered standards',
    [...standards('F'), ['F', 'Std', '', cqOf(3e3) + 2, 3e3]],
    ['poor_curve F'],
  ],
  [
    'standards the wrong way round',
    [1e2, 1e3, 1e4].map((n) => ['F', 'Std', '', Math.log2(n), n]),
    ['poor_curve F'],
  ],
  [
    'an inhibited sample',
    [S, ['IPC', 'Unkn', 'S', null], ['IPC', 'NTC', '', 28]],
    ['inconclusive F S'],
  ],
])('flags: %s', async (_name, rows, expected) => {
  expect(await flagsOf(plateFile(rows))).toEqual(expected);
});

test('a table with no wells is a run if it has replicates or controls', async () => {
  expect(await flagsOf('Sample,Target,Cq\nS,F,22\nS,F,33')).toEqual(['replicates_disagree F S']);
  expect(await flagsOf('Sample,Target,Cq\nS,F,22\nNTC,F,33')).toEqual([
    'negative_control_amplified F',
  ]);
  expect(await flagsOf('Well,Sample,Target,Amp Status,Cq\nA1,S,F,Inconclusive,36')).toEqual([
    'inconclusive F S',
  ]);
  expect(await wellsIn('Sample,Target,Cq\nS,F,22\nS,V,33')).toBeUndefined();
  const { problems } = await readAs(
    'results',
    Buffer.from('Sample,pH,Target,Cq\nS,6,F,22\nS,6,F,33'),
    { isOneEach: true },
  );
  expect(problems).toMatchObject([{ line: 3, cause: 'conflict' }]);
});

test('an amount is per gram, and outside the standards it is a limit', async () => {
  const unknowns = [5000, 20, 3e6].map((copies) => ['F', 'Unkn', `of ${copies}`, cqOf(copies)]);
  const { findings } = await evaluated(plateFile([...unknowns, ...standards('F')]));
  const amounts = findings.map((finding) => valueOf(finding, PREPARATION));
  expect(amounts.map(({ qualifier, value }) => [qualifier, value])).toEqual([
    [null, 1_000_000],
    ['<', 20_000],
    ['>', 20_000_000],
  ]);
  expect(valueOf(findings[0], PREPARATION, { mass: 0.5, dilution: 10 }).value).toBe(5_000_000);
  expect(valueOf(findings[0], null)).toMatchObject({ outcome: 'detected', value: null });
});

describe('a layout', () => {
  const design = {
    ...{ size: 96, samples: ['North', 'South'], targets: ['F', 'V'], replicates: 2 },
    ...{ standards: [1e3, 1e2], negatives: 1, positives: 1, isMultiplex: false, isByColumn: false },
  };
  const layout = { size: 96, wells: layOut(design) };
  const unnamed = layout.wells.map(({ position }, index) => ({
    ...{ ...UNREAD, position, cq: 20 + index },
    ...{ target: 'SYBR', kind: 'sample', name: '', quantity: null },
  }));

  test('holds as many samples as it says, and no more', () => {
    for (const variant of [design, { ...design, size: 384, isMultiplex: true, isByColumn: true }]) {
      const samples = Array.from({ length: roomFor(variant) }, (_, index) => `S${index}`);
      expect(wellsOfRun(layOut({ ...variant, samples }), null)).toBeInstanceOf(Array);
      expect(layOut({ ...variant, samples: [...samples, 'one more'] })).toBeNull();
    }
  });

  test('names the wells and the targets of a file that has only positions and a dye', () => {
    const wells = wellsOfRun(unnamed, layout);
    expect(wells).toMatchObject(layout.wells);
    const assays = ['F', 'V'].map((name) => ({ name, isInternal: false, kept: null }));
    expect(evaluate(wells, assays, USUAL_LIMITS).findings.map(({ cq }) => cq)).toEqual([
      21.5, 23.5, 31.5, 33.5,
    ]);
  });

  test.each([
    ['another name', unnamed.with(1, { ...unnamed[1], name: 'South' }), 'A2'],
    ['another target', unnamed.with(1, { ...unnamed[1], target: 'V' }), 'A2'],
    ['a Cq in an empty well', [...unnamed, { ...unnamed[1], position: 'H12' }], 'H12'],
    ['no negative control', unnamed.slice(1), 'A1'],
  ])('refuses a file with %s', (_name, wells, position) => {
    expect(wellsOfRun(wells, layout)).toEqual({ reason: 'other_plate', positions: [position] });
  });

  test.each([
    [layoutCsv, ','],
    [layoutForQuantStudio, '\t'],
  ])('reads back from its own file once Cq values are added', async (write, mark) => {
    const lines = write(96, layout.wells).replace('[Sample Setup]', '').trim().split('\r\n');
    const file = lines.map((line, index) => line + mark + (index ? 30.5 : 'Cq')).join('\n');
    expect(await wellsIn(file)).toMatchObject(layout.wells);
  });
});
