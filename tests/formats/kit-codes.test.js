import { expect, test } from 'vitest';
import { decodeList, readKitList } from '../../src/formats/kit-codes';

const [A, B] = ['00123456789012', '26011001000002'];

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
])('reads %s', (_name, text) => {
  expect(readKitList(text)).toEqual({ codes: [A, B], badLines: [] });
});

test.each([
  [`code\n${A}\n1.23E+13`, { line: 3, value: '1.23E+13', reason: 'scientific' }],
  ['1,23E+13', { line: 1, value: '1,23E+13', reason: 'scientific' }],
  [`${A},1.23E+13`, { line: 1, value: '1.23E+13', reason: 'scientific' }],
  [`123456789012\n${B}`, { line: 1, value: '123456789012', reason: 'not_a_code' }],
  [`code\n2601100100O002\n${B}`, { line: 2, value: '2601100100O002', reason: 'not_a_code' }],
  [`${A},"two\nlines"\noops,`, { line: 3, value: 'oops,', reason: 'not_a_code' }],
  [`x,${A},${B}`, { line: 1, value: `x,${A},${B}`, reason: 'ambiguous' }],
  [`${A}\n${A}`, { line: 2, value: A, reason: 'repeated' }],
])('names the bad line of %j', (text, badLine) => {
  expect(readKitList(text).badLines).toEqual([badLine]);
});

test('decodes text as editors save it, and refuses a workbook', () => {
  expect(decodeList(Buffer.from(`\ufeff${A}`))).toBe(A);
  expect(decodeList(Buffer.from(`\ufeff${A}`, 'utf16le'))).toBe(A);
  expect(decodeList(Buffer.from('PK\x03\x04\x14\0\0\0'))).toBe(null);
});
