import { buffer } from 'node:stream/consumers';
import { shorten } from '../../../domain/text';
import type { TranslatorOf } from '../../../i18n/catalogue';
import { reportWords } from '../../../i18n/report';
import type { Locale } from '../http/locale';
import { AnyScriptDocument } from './text/any-script-document';
import type { Font } from './text/faces';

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

/** Sets how the text that follows is written. */
export function pen(pdf: Pdf, font: Font, size: number, colour = INK.text): Pdf {
  return pdf.font(font).fontSize(size).fillColor(colour);
}

function addFooters(
  pdf: AnyScriptDocument,
  left: string,
  t: TranslatorOf<typeof reportWords>,
): void {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    // Text below the bottom margin would otherwise start a new page.
    pdf.page.margins.bottom = 0;
    const y = pdf.page.height - 36;
    pen(pdf, 'regular', 8, INK.muted);
    pdf.text(left, MARGIN, y, { width: WIDTH - 90, height: 10, ellipsis: true });
    pdf.text(t('page', { page: page + 1, pages: count }), MARGIN, y, {
      width: WIDTH,
      align: 'right',
    });
    if (pdf.hasUnprintable())
      pdf.fillColor(TONES.warning.ink).text(t('unprintable'), MARGIN, y + 11, { width: WIDTH });
  }
}

/** Makes an A4 document with our fonts and a numbered footer. `draw` fills it. */
export async function renderReport(
  title: string,
  { language, demo, issuer = 'Edafo' }: ReportOptions,
  draw: (pdf: Pdf) => void,
): Promise<Buffer> {
  const t = await reportWords.load(language);
  const pdf = new AnyScriptDocument({
    size: 'A4',
    margins: { top: MARGIN, left: MARGIN, right: MARGIN, bottom: 56 },
    bufferPages: true,
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: 'Edafo' },
  });
  draw(pdf);
  const footer = [shorten(issuer, 40), title, ...(demo ? [t('demo')] : [])].join('  ·  ');
  addFooters(pdf, footer, t);
  pdf.end();
  return buffer(pdf);
}
