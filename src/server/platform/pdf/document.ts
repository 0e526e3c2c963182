import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { shorten } from '../../../domain/text';
import { reportWords } from '../../../i18n/report';
import type { Locale } from '../http/locale';

export type Pdf = PDFKit.PDFDocument;

export interface ReportOptions extends Locale {
  demo: boolean;
  /** Whose document it is, for the footer. */
  issuer?: string;
}

export const INK = {
  text: '#1c2620',
  muted: '#566259',
  line: '#d9ded6',
  brand: '#1d6b43',
  wash: '#f3f5ef',
};

export const TONES = {
  neutral: { ink: '#3f4a43', wash: '#eceee8' },
  good: { ink: '#175c38', wash: '#e1f1e5' },
  warning: { ink: '#7a4a00', wash: '#fcefd3' },
  danger: { ink: '#a3261c', wash: '#fce6e3' },
};
export type Tone = keyof typeof TONES;

export const MARGIN = 44;
/** Of an A4 page, between its margins. */
export const WIDTH = 595.28 - 2 * MARGIN;

/** PDF's built-in fonts lack ≥, subscripts and most accents. */
const FONTS = {
  regular: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  italic: 'DejaVuSansCondensed-Oblique',
};
export type Font = keyof typeof FONTS;

function addFooters(pdf: Pdf, left: string, right: (page: number, pages: number) => string): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    // Text below the bottom margin would otherwise start a new page.
    pdf.page.margins.bottom = 0;
    const y = pdf.page.height - 36;
    pdf.font('regular').fontSize(8).fillColor(INK.muted);
    pdf.text(left, MARGIN, y, { width: WIDTH - 90, height: 10, ellipsis: true });
    pdf.text(right(page + 1, count), MARGIN, y, { width: WIDTH, align: 'right' });
  }
}

/** Makes an A4 document with our fonts and a numbered footer. `draw` fills it. */
export async function renderReport(
  title: string,
  { language, demo, issuer = 'Edafo' }: ReportOptions,
  draw: (pdf: Pdf) => void,
): Promise<Buffer> {
  const t = await reportWords.load(language);
  const pdf = new PDFDocument({
    size: 'A4',
    margins: { top: MARGIN, left: MARGIN, right: MARGIN, bottom: 56 },
    bufferPages: true,
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: 'Edafo' },
  });
  const { resolve } = createRequire(import.meta.url);
  for (const [name, file] of Object.entries(FONTS)) {
    pdf.registerFont(name, resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`));
  }
  draw(pdf);
  const footer = [shorten(issuer, 40), title, ...(demo ? [t('demo')] : [])].join('  ·  ');
  addFooters(pdf, footer, (page, pages) => t('page', { page, pages }));
  pdf.end();
  return buffer(pdf);
}
