import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { writeCsv } from '../../src/formats/csv';

const readBack = (row) => Papa.parse(writeCsv([row]), { delimiter: ',', newline: '\r\n' }).data[0];

test.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '\t=1', '  =1', '=1\n+2'])(
  '%j cannot run as a formula',
  (text) => expect(readBack([text, 'next'])).toEqual([`'${text}`, 'next']),
);

test('numbers stay numbers, and a missing value stays empty', () => {
  expect(readBack([-4, 0, null, undefined, 'Ánimas, "sur"'])).toEqual([
    '-4',
    '0',
    '',
    '',
    'Ánimas, "sur"',
  ]);
});
