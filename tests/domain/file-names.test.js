import { expect, test } from 'vitest';
import { safeFileName, slugOf } from '../../src/domain/file-names';
import { dispositionOf } from '../../src/server/platform/http/disposition';

test.each([
  ['Rancho Peña, São João', 'rancho-pena-sao-joao'],
  ['Ферма Йошкар', 'ферма-йошкар'],
  ['किसान खेत', 'किसान-खेत'],
  ['ไร่ส้ม', 'ไร่ส้ม'],
  ['한빛 농장 / 2', '한빛-농장-2'],
  ['مزرعة النخيل', 'مزرعة-النخيل'],
])('%s keeps its letters in a file name', (name, slug) => expect(slugOf(name)).toBe(slug));

test('a name cannot hold a path or a hidden extension, and a long one keeps its extension', () => {
  expect(safeFileName('../a\r\n"b"\u202efdp.csv')).toBe('.._a___b__fdp.csv');
  expect(safeFileName(`${'农'.repeat(200)}.pdf`)).toBe(`${'农'.repeat(66)}.pdf`);
});

test('a download is named in UTF-8, and in ASCII too', () => {
  expect(dispositionOf('inline', 'a.jpg')).toBe('inline; filename="a.jpg"');
  expect(dispositionOf('attachment', "Peña's (农)\ud800.pdf")).toBe(
    `attachment; filename="Pena_s_____.pdf"; filename*=UTF-8''Pe%C3%B1a%27s%20%28%E5%86%9C%29_.pdf`,
  );
});
