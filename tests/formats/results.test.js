import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { FileError } from '../../src/domain/imports';
import { soilTestAmong } from '../../src/domain/readings/grouping';
import { readAs } from '../../src/formats/readers';
import { workbook } from '../support/sheets';

const SEEDED = { seed: 7, numRuns: 150 };
const read = (file, choice) => readAs('results', Buffer.from(file), choice);
function shown({ values }, test) {
  const found = soilTestAmong(values, test);
  return found?.digits ? `${found.qualifier ?? ''}${found.digits}` : null;
}

async function soilIn(file, choice) {
  const { samples, problems } = await read(file, choice);
  expect(problems).toEqual([]);
  return samples.map((one) => [one.id, shown(one, 'ph'), shown(one, 'organicMatter')]);
}

const soilRows = fc.uniqueArray(
  fc.tuple(
    fc.stringMatching(/^[A-ZÑÉ][a-zãç]{2,5}[ ,;-][1-9]\d?$/),
    fc.option(fc.integer({ min: 300, max: 999 }).map((value) => String(value / 100))),
    fc
      .tuple(fc.constantFrom('', '', '<'), fc.integer({ min: 1, max: 19_999 }))
      .map(([sign, value]) => sign + value / 1000),
  ),
  { minLength: 1, maxLength: 6, selector: ([id]) => id },
);

const habits = fc.record({
  header: fc.constantFrom(
    ['Sample ID', 'pH', 'Organic Matter %', 'Buffer pH'],
    ['MUESTRA', 'PH', 'MATERIA ORGÁNICA (%)', 'PH TAMPÓN'],
    ['nº da amostra', 'ph em água', 'm.o. (dag/kg)', 'ph smp'],
  ),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  delimiter: fc.constantFrom(',', ';', '\t', '|'),
  mark: fc.constantFrom('.', ','),
  end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  titles: fc.subarray([['Análisis de suelos, marzo'], ['Lab:', 'Norte'], []]),
  footer: fc.subarray([['Total', '99', '99', '99']]),
  save: fc.constantFrom('utf8', 'bom', 'latin1', 'utf16le', 'utf16be', 'xlsx'),
});

function saved(rows, { header, order, delimiter, mark, end, titles, footer, save }) {
  const data = rows.map(([id, ph, om]) => [
    id,
    ...[ph ?? '', om, '6.9'].map((cell) => cell.replace('.', mark)),
  ]);
  const all = [
    ...titles,
    ...[header, ...data, ...footer].map((cells) => order.map((at) => cells[at])),
  ];
  if (save === 'xlsx') {
    return workbook({
      Notes: [['Read me']],
      Data: all.map((cells) => cells.map((cell) => Number(cell) || cell || null)),
    });
  }
  const text = all
    .map((cells) =>
      cells.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter),
    )
    .join(end);
  if (save === 'utf16be') return Buffer.from(`\ufeff${text}`, 'utf16le').swap16();
  return save === 'latin1' || save === 'utf8'
    ? Buffer.from(text, save)
    : Buffer.from(`\ufeff${text}`, save === 'bom' ? 'utf8' : save);
}

test('a soil sheet gives the same results however it was saved', async () => {
  await fc.assert(
    fc.asyncProperty(soilRows, habits, async (rows, habit) => {
      expect(await soilIn(await saved(rows, habit))).toEqual(rows);
    }),
    SEEDED,
  );
});

test('any table is read or refused, and never crashes a reader', async () => {
  const cell = fc.oneof(
    fc.constantFrom(
      'Sample',
      'pH',
      'Cq',
      'Well',
      'Test',
      'Strain',
      'Value',
      'AIA',
      'Email',
      'Name',
      'd_asenta',
      '[Results]',
      '"',
      '<',
      '1,5',
      '1.23E+13',
      '',
      '__proto__',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const tables = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(tables, fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
      const bytes = Buffer.from(rows.map((cells) => cells.join(delimiter)).join('\n'));
      for (const kind of ['results', 'clients', 'kits', 'postal']) {
        await readAs(kind, bytes).catch((error) => expect(error).toBeInstanceOf(FileError));
      }
    }),
    SEEDED,
  );
});

test.each([
  ['carbon and molybdenum', 'Sample,Organic Carbon %,Mo,pH\nA,1.1,0.2,6', ['A', '6', null]],
  ['molybdenum in capitals', 'SAMPLE,MO (PPM),PH\nA,0.2,6', ['A', '6', null]],
  ['pH in water before pH in salt', 'Amostra;pH CaCl2;pH H2O\nA;5,1;5,9', ['A', '5.9', null]],
  ['the method that has values', 'Sample,pH,Salt pH\nA,,5.1', ['A', '5.1', null]],
  ['a rating beside the value', 'Sample,pH level,pH,OM rating,OM\nA,Low,5,High,4', ['A', '5', '4']],
  ['grams in a kilogram', 'Amostra;pH;MO (g kg-1)\nA;6;125', ['A', '6', '125']],
  ['a row of units', 'Sample,pH,OM\n,1:2.5,g/kg\nA,6,25', ['A', '6', '25']],
  ['a buffer named below', 'Sample,pH,pH\n,Buffer,Water\nA,6.9,6', ['A', '6', null]],
  ['a buffer named above', ',Buffer,Water\nSample,pH,pH\nA,6.9,6', ['A', '6', null]],
  ['units in the cells', 'Sample,pH,OM\nA,6,2.5 %', ['A', '6', '2.5']],
  ['a texture from a mean', 'Textura;Muestra;pH\nMedia;12;6\n;Media;6', ['12', '6', null]],
  ['marked comments', 'Sample,pH,Lab\n,,UNITS\n# 1,6,7\nSee page 2,,COMMENT', ['# 1', '6', null]],
  ['limits', 'Sample,pH,OM\nA,> 9,≤0.5', ['A', '>9', '<0.5']],
  ['what was not reported', 'Sample,pH,OM\nA,n/a,N.D.', ['A', null, null]],
  ['the header again and a note', 'Sample,pH\nA,6\nSample,pH\nMethod: water', ['A', '6', null]],
])('tells %s apart', async (_name, text, sample) => {
  expect(await soilIn(text)).toEqual([sample]);
});

test.each([
  ['Sample,pH,OM\nA,6,5,2,1', { line: 2, cause: 'extra_cells' }],
  ['Sample,pH,OM,Note\nA,6,2,\nB,6,5,2,', { line: 3, cause: 'extra_cells' }],
  ['Sample,pH,OM\nA,6.5', { line: 2, cause: 'missing_cells' }],
  ['Kit;pH\n\n1,23E+13;6', { line: 3, column: 'Kit', cause: 'scientific' }],
  ['Sample,pH\nA,about 6', { line: 2, column: 'pH', cause: 'not_a_number' }],
  ['Sample,pH\nA,6\n,pending\nB,7', { line: 3, cause: 'required' }],
  ['Sample,pH\nA,65', { line: 2, cause: 'too_large', limit: 14 }],
  ['Sample,pH\n,6', { line: 2, column: 'Sample', cause: 'required' }],
  ['Sample,OM\nA,60 t/ha', { line: 2, cause: 'unknown_unit' }],
  ['Sample;POXC\nA;1,250', { line: 2, cause: 'ambiguous_number' }],
  ['Sample,Date,pH\nA,2024-02-03,6\nB,2024-02-30,6', { line: 3, cause: 'not_a_date' }],
  ['Sample,Depth (cm),pH\nA,2024-05-10,6', { line: 2, cause: 'not_a_depth' }],
  ['Sample,Depth (cm),pH\nA,20,6\nA,40,7', { line: 3, cause: 'depth_without_top' }],
  ['Sample,Field,Depth,pH\nA,F,20 cm,6\nB,F,40 cm,7', { line: 3, cause: 'depth_without_top' }],
  ['Kit,pH,Organism,Cq\nA,6,X,20\nA,7,Y,21', { line: 3, column: 'pH', cause: 'conflict' }],
  ['Kit,Organism,Cq,Concentration\nA,X,ND,500', { line: 2, cause: 'conflict' }],
  ['Kit,Test,Strain,Value\nA,Phosphorus,B-2,2.4', { line: 2, cause: 'one_control' }],
  ['Kit,Test,Strain,Value\nA,Nitrogen,B-2,2.4', { line: 2, cause: 'unknown_word' }],
  ['Grower,pH\nA,6', { line: 1, cause: 'no_sample_column' }],
  ['Sample,pH', { cause: 'no_rows' }],
])('names the row and the cause in %j', async (text, problem) => {
  expect((await read(text)).problems).toMatchObject([problem]);
});

test('a place’s only depth is from the surface', async () => {
  const { problems, samples } = await read('Sample,Field,Depth (cm),pH\nA,F,20,6\nB,G,30,7');
  expect(problems).toEqual([]);
  expect(samples.map(({ depth }) => depth)).toEqual([
    { top: 0, bottom: 20 },
    { top: 0, bottom: 30 },
  ]);
});

test('the other numbers of a sheet settle whether a mark is for thousands', async () => {
  const carbon = async (text) => (await read(text)).samples[0].values[1].value;
  expect(await carbon('Sample;pH;POXC\nA;6,5;1.250')).toBe(1250);
  expect(await carbon('Sample;pH;POXC\nA;6.5;1.250')).toBe(1.25);
});

test('a workbook is read as it is shown: percentages, errors and dates', async () => {
  const percent = await workbook({
    Soil: [
      ['Sample', 'OM'],
      ['A', { value: 0.025, format: '0.0%' }],
    ],
  });
  expect(await soilIn(percent)).toEqual([['A', null, '2.5']]);

  const date = { value: new Date('2026-05-06'), format: 'dd/mm/yyyy' };
  const files = unzipSync(
    await workbook({
      Soil: [
        ['Sample', 'pH'],
        ['A', 777],
        ['B', date],
      ],
    }),
  );
  const path = 'xl/worksheets/sheet1.xml';
  const edited = (from, to) =>
    zipSync({ ...files, [path]: Buffer.from(String(Buffer.from(files[path])).replace(from, to)) });
  expect((await read(edited('><v>777', ' t="e"><v>#DIV/0!'))).problems).toMatchObject([
    { line: 2, value: '#DIV/0!' },
    { line: 3, value: '2026-05-06' },
  ]);
  await expect(read(edited('r="B3"', 'r="XFD90000"'))).rejects.toThrow('too_many_cells');
  await expect(read([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1])).rejects.toThrow(
    'damaged_file',
  );
});

test('the user’s choices win, and a remembered one finds its header again', async () => {
  const file = 'Informe de marzo;Norte;Sur\nBolsa;Reacción\nA;6,5';
  const { layout, problems } = await read(file, { headerLine: 2 });
  expect(problems[0].cause).toBe('no_value_column');
  const remembered = { [layout.signature]: { sample: 'bolsa', 'test:reaccion': 'ph' } };
  expect(
    await soilIn('Informe de abril;Este;Oeste\nREACCION;BOLSA\n7,1;B', { remembered }),
  ).toEqual([['B', '7.1', null]]);

  const book = await workbook({
    North: [
      ['Sample', 'pH'],
      ['A', 6],
      ['B', 7],
    ],
    South: [
      ['Sample', 'pH'],
      ['C', 5],
    ],
  });
  expect((await read(book)).remarks).toEqual([{ about: 'other_sheets', count: 1 }]);
  expect(await soilIn(book, { sheet: 'South' })).toEqual([['C', '5', null]]);
});

test('wells that did not amplify have no Cq, and omitted or unnamed ones are told of', async () => {
  const wells = [
    ['Well', 'Omit', 'Sample Name', 'Target Name', 'Task', 'Cт', 'Ct Mean', 'Quantity'],
    ['A1', 'false', 'S1', 'FOX', 'UNKNOWN', '27,102', '27,1', '5.720,5'],
    ['A2', 'false', 'S1', 'FOX', 'UNKNOWN', 'Undetermined', '27,1', ''],
    ['A3', 'true', 'S1', 'FOX', 'UNKNOWN', '12,0', '27,1', ''],
    ['A4', 'false', 'S2', 'FOX', 'UNKNOWN', 'NaN', '0', ''],
    ['A5', 'false', '', 'FOX', 'NTC', '38,2', '', ''],
  ];
  const file = `* Block Type = 96\n\n[Sample Setup]\nWell\tSample Name\n1\tS1\n\n[Results]\n${wells.map((cells) => cells.join('\t')).join('\n')}`;
  const { samples, remarks } = await read(file);
  expect(
    samples.map(({ readings }) =>
      readings.map(({ cq, detected, concentration }) => [cq, detected, concentration]),
    ),
  ).toEqual([
    [
      [27.102, true, null],
      [null, false, null],
    ],
    [[null, false, null]],
  ]);
  expect(remarks.map(({ about }) => about)).toEqual([
    'unnamed_wells',
    'omitted_wells',
    'amplified_controls',
  ]);
  const chosen = await read(file, { sheet: 'Results', mapping: { concentration: 'quantity' } });
  expect(chosen.samples[0].readings[0].concentration).toBe(5720.5);
});

test('a Cq counts for nothing when the instrument says that the well did not amplify', async () => {
  const wells = ['Amp', 'No Amp', 'NO_AMP', 'Inconclusive', ''].map(
    (status, index) => `A${index + 1},S1,FOX,${status},31.5`,
  );
  const { samples } = await read(['Well,Sample,Target,Amp Status,Cq', ...wells].join('\n'));
  expect(samples[0].readings.map(({ cq, detected }) => [cq, detected])).toEqual([
    [31.5, true],
    [null, false],
    [null, false],
    [31.5, true],
    [31.5, true],
  ]);
});

test('Modus gives the same as XML and as JSON', async () => {
  const toXml = (name, value) => {
    if (Array.isArray(value))
      return `<${name}>${value.map((item) => toXml(name.slice(0, -1), item)).join('')}</${name}>`;
    const inner =
      typeof value === 'object'
        ? Object.entries(value)
            .map((entry) => toXml(...entry))
            .join('')
        : String(value).replace('<', '&lt;');
    return `<${name}>${inner}</${name}>`;
  };
  await fc.assert(
    fc.asyncProperty(soilRows, async (rows) => {
      const SoilSamples = rows.map(([SampleNumber, ph, om]) => {
        const results = [
          ['BpH', 6.9, 'none'],
          ['pH', ph ?? '', 'none'],
          ['OC', 1, '%'],
          ['OM', om, '%'],
        ];
        const NutrientResults = results.map(([Element, Value, ValueUnit]) => ({
          Element,
          Value,
          ValueUnit,
        }));
        const deeper = { DepthID: 2, NutrientResults: [{ Element: 'pH', Value: 9.9 }] };
        return {
          SampleMetaData: { SampleNumber },
          Depths: [deeper, { DepthID: 1, NutrientResults }],
        };
      });
      const DepthRefs = [
        { DepthID: 1, StartingDepth: 0 },
        { DepthID: 2, StartingDepth: 30 },
      ];
      const modus = { Events: [{ EventSamples: { Soil: { DepthRefs, SoilSamples } } }] };
      const both = rows.flatMap((row) => [row, [row[0], '9.9', null]]);
      expect(await soilIn(JSON.stringify(modus))).toEqual(both);
      expect(await soilIn(toXml('ModusResult', modus))).toEqual(both);
    }),
    { ...SEEDED, numRuns: 20 },
  );
});

test.each([
  ';;g/kg\nAmostra;pH;M.O.\nA;5,5;25',
  'Sample,pH,Organic matter,Units\nA,5.5,25,g/kg',
  'Amostra;pH;M.O. (‰)\nA;5,5;25',
])('organic matter takes its unit from wherever the sheet states it: %j', async (file) => {
  const { samples, questions } = await read(file);
  expect([samples[0].values[1], questions]).toMatchObject([{ value: 25, unit: 'g/kg' }, []]);
});

test("a concentration takes its header's unit, is refused as a logarithm, and is absent at 0", async () => {
  const sheet = (unit, value) =>
    read(`Sample,Organism,Concentration (${unit})\nA,Fusarium,${value}`);
  expect((await sheet('UFC/g', 450)).samples[0].readings).toMatchObject([
    { concentration: 450, unit: 'UFC/g' },
  ]);
  expect((await sheet('UFC/g', 0)).samples[0].readings).toMatchObject([{ detected: false }]);
  for (const unit of ['log10 CFU/g', 'x10^3 UFC/g'])
    expect((await sheet(unit, 4.5)).problems).toMatchObject([{ cause: 'unknown_unit', line: 2 }]);
});

test("a standard that bears a sample's name is not one of its replicates", async () => {
  const { samples, remarks } = await read(
    'Well,Target,Content,Sample,Cq\nA01,Fusarium,Unkn,S1,30\nA02,Fusarium,Std,S1,12',
  );
  expect(samples[0].readings.map(({ cq }) => cq)).toEqual([30]);
  expect(remarks).toEqual([{ about: 'named_controls', count: 1 }]);
});
