import { expect, test } from 'vitest';
import { readAs } from '../../src/formats/readers';
import { workbook } from '../support/sheets';

const [A, B] = ['00123456789012', '26011001000002'];
const read = (file) => readAs('kits', Buffer.from(file));

test.each([
  ['lines', `${A}\n${B}\n`],
  ['Windows lines and blank ones', `\r\n${A}\r\n\r\n${B}\r\n`],
  ['one line with commas', `${A}, ${B}`],
  ['one line with spaces', `${A} ${B}`],
  ['spacing as on the label', '0012 3456 789 012\n2601-1001-000-002'],
  ['URLs', `https://kits.example/k/${A}\nhttps://kits.example/k/${B}`],
  ['a title, a header and other columns', `Kits 2026-01-05\nn;code;note\n1;${A};"a;b"\n2;${B};`],
  ['a spreadsheet’s ways to keep digits', `="${A}"\n'${B}`],
  ['numbers with decimals', `${A}.0\n${B}.00`],
])('reads %s', async (_name, text) => {
  expect(await read(text)).toEqual({ codes: [A, B], problems: [] });
});

test.each([
  [`code\n${A}\n1.23E+13`, { line: 3, value: '1.23E+13', cause: 'scientific' }],
  ['1,23E+13', { line: 1, value: '1,23E+13', cause: 'scientific' }],
  [`${A},1.23E+13`, { line: 1, value: '1.23E+13', cause: 'scientific' }],
  [`123456789012\n${B}`, { line: 1, value: '123456789012', cause: 'not_a_code' }],
  [`code\n2601100100O002\n${B}`, { line: 2, value: '2601100100O002', cause: 'not_a_code' }],
  [`${A},"two\nlines"\noops,`, { line: 3, value: 'oops,', cause: 'not_a_code' }],
  [`x,${A},${B}`, { line: 1, value: `x,${A},${B}`, cause: 'ambiguous_code' }],
  [`${A}\n${A}`, { line: 2, value: A, cause: 'repeated' }],
])('names the bad line of %j', async (text, problem) => {
  expect((await read(text)).problems).toEqual([problem]);
});

test('reads a workbook as it is shown, and notices digits that are gone', async () => {
  const padded = { value: Number(A), format: '00000000000000' };
  const sheets = { Notes: [['Box 7']], Kits: [['Code'], [padded], [Number(B)]] };
  expect(await read(await workbook(sheets))).toEqual({ codes: [A, B], problems: [] });

  const spoilt = await read(await workbook({ Kits: [['Code'], [1.23e13], [Number(A)]] }));
  expect(spoilt.problems).toEqual([
    { line: 2, value: '1.23E+13', cause: 'scientific' },
    { line: 3, value: '123456789012', cause: 'not_a_code' },
  ]);
});
