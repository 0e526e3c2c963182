import { expect, test } from 'vitest';
import { paragraph } from '../../src/server/platform/pdf/blocks';
import { renderReport } from '../../src/server/platform/pdf/document';
import { directionOf, runsOf } from '../../src/server/platform/pdf/text/runs';
import { pdfPages } from '../support/pdf';

const OPTIONS = { language: 'en', timeZone: 'UTC', demo: false };
const NOTE = 'stands for characters that this PDF cannot print';

const pagesOf = async (...texts) =>
  pdfPages(
    await renderReport('Title', OPTIONS, (pdf) =>
      texts.forEach((text, page) => paragraph(page > 0 ? pdf.addPage() : pdf, text)),
    ),
  );

test.each([
  ['北区苹果园', 'NotoSansSC'],
  ['농장', 'NotoSansKR'],
  ['แปลง', 'NotoSansThai'],
  ['खेत', 'NotoSansDevanagari'],
  ['حقل', 'NotoSansArabic'],
  ['🌽', 'NotoEmoji'],
])('%s is printed in %s, which a Latin report does not carry', async (name, font) => {
  const made = (text) => renderReport('Title', OPTIONS, (pdf) => paragraph(pdf, text));
  const pdf = await made(name);
  const [page] = await pdfPages(pdf);
  for (const character of name) expect(page).toContain(character);
  expect(page).not.toContain(NOTE);
  expect(pdf.includes(font)).toBe(true);
  expect((await made('Lote 3 ≥ NO₃⁻')).includes('Noto')).toBe(false);
});

test.each([
  ['مزرعة النخيل 12', ['12', ' ', 'النخيل', ' ', 'مزرعة']],
  ['حقل (شمال)', ['(', 'شمال', ') ', 'حقل']],
  ['Lot حقل القمح, pH', ['Lot ', 'القمح', ' ', 'حقل', ', pH']],
  ['أضف · ثم', ['ثم', ' · ', 'أضف']],
  ['حقل · 28 Dec 2026', ['حقل', ' · ', '28 Dec 2026']],
])('the parts of %s stand in the order in which they are read', (line, fromTheLeft) => {
  const runs = runsOf(line, 'regular', directionOf(line));
  expect(runs.map(({ text }) => text).join('')).toBe(fromTheLeft.join(''));
});

test('a character that no font has is replaced, and its page says so', async () => {
  const [amharic, latin] = await pagesOf('Field ለም', 'Field');
  expect(amharic).toContain('Field \ufffd\ufffd');
  expect(amharic).toContain(NOTE);
  expect(latin).not.toContain(NOTE);
});

test('a long text without spaces is wrapped, and runs on to another page with nothing lost', async () => {
  const pages = await pagesOf('苹果园'.repeat(1300));
  expect(pages).toHaveLength(2);
  expect(pages.join('').match(/苹/g)).toHaveLength(1300);
});
