import { expect, test } from 'vitest';
import { utils, write } from 'xlsx';
import { contentsOf } from '../../src/formats/contents';
import { parseJson } from '../../src/formats/json';
import { tablesOf } from '../../src/formats/tables/read';
import { decodeText } from '../../src/formats/text';

const cellsIn = async (bytes) =>
  (await tablesOf(await contentsOf(bytes)))[0].rows.map(({ cells }) => cells);

test('a replacement character in UTF-8 leaves its accents alone, and Windows-1252 keeps its punctuation', () => {
  expect(decodeText(Buffer.from('São João \ufffd'))).toBe('São João \ufffd');
  expect(decodeText(Buffer.from([0xf1, 0x50, 0x92, 0x96, 0x80]))).toBe('ñP’–€');
});

test('JSON may have comments, last commas and NaN, and a damaged one names its line', () => {
  expect(parseJson('{ // typed\n"a": [1, NaN,], }')).toEqual({ a: [1, NaN] });
  expect(() => parseJson('{\n"a": }')).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ line: 2 }) }),
  );
});

test.each(['xlsx', 'biff8', 'ods'])(
  'a workbook saved as %s gives its cells as they are shown',
  async (bookType) => {
    const number = (v, z) => ({ t: 'n', v, z });
    const sheet = utils.aoa_to_sheet([
      ['Peña', 6.25, number(0.025, '0.0%'), number(46_148, 'dd/mm/yyyy')],
    ]);
    const bytes = write(utils.book_new(sheet, 'Data'), { type: 'buffer', bookType });
    expect(await cellsIn(bytes)).toEqual([['Peña', 6.25, '2.5%', '2026-05-06']]);
  },
);

test('a formula that was never worked out is not an empty cell', async () => {
  const sheet = utils.aoa_to_sheet([['Cq', { t: 'n', f: 'AVERAGE(C1:D1)' }]]);
  expect(await cellsIn(write(utils.book_new(sheet, 'Data'), { type: 'buffer' }))).toEqual([
    ['Cq', '=AVERAGE(C1:D1)'],
  ]);
});
