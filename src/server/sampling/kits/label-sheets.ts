import { encode } from 'uqr';
import { formatKitCode, type KitType } from '../../../domain/kits';
import { kitWords } from '../../../i18n/kits';
import { INK, pen, renderReport, type Pdf, type ReportOptions } from '../../platform/pdf/document';
import { reportProgress } from '../../platform/work/jobs';

export interface Label {
  code: string;
  kitType: KitType;
  /** That of its sample, if it has one with a name of its own. */
  name: string | null;
}

const MM = 72 / 25.4;
/** The common A4 sheet of 24 labels, each 63.5 by 33.9 mm. */
const SHEET = { columns: 3, rows: 8, left: 7.25 * MM, top: 12.9 * MM, pitch: 66 * MM };
const LABEL = { width: 63.5 * MM, height: 33.9 * MM };
/** With its quiet zone of four modules. */
const QR_SIDE = 27 * MM;

/** One path, so that no seams show between modules. High correction lets a muddy label read. */
function drawQr(pdf: Pdf, text: string): void {
  const { data, size } = encode(text, { ecc: 'H', border: 4 });
  pdf.save().scale(QR_SIDE / size);
  data.forEach((row, y) => row.forEach((dark, x) => dark && pdf.rect(x, y, 1, 1)));
  pdf.fill('#000000').restore();
}

function drawLabel(pdf: Pdf, { code, name }: Label, kind: string, prompts: string[]): void {
  const line = { lineBreak: false };
  pdf.roundedRect(0, 0, LABEL.width, LABEL.height, 5).lineWidth(0.3).stroke(INK.line);
  drawQr(pdf, code);
  pen(pdf, 'bold', 10, INK.brand).text('Edafo', QR_SIDE, 9, line);
  pen(pdf, 'regular', 7.5).text(kind, QR_SIDE, 21, line);
  const room = { width: LABEL.width - QR_SIDE - 9, height: 34, ellipsis: true };
  if (name) pdf.fontSize(9).text(name, QR_SIDE, 37, room);
  (name ? [] : prompts).forEach((prompt, index) => {
    const y = 41 + index * 17;
    pdf.fontSize(6.5).fillColor(INK.muted).text(prompt, QR_SIDE, y, line);
    pdf.rect(QR_SIDE, y + 9, LABEL.width - QR_SIDE - 9, 0.4).fill(INK.muted);
  });
  pen(pdf, 'bold', 13, '#000000').text(formatKitCode(code), 10, QR_SIDE - 2, line);
}

export async function labelSheets(kits: readonly Label[], options: ReportOptions): Promise<Buffer> {
  const t = await kitWords.load(options.language);
  const perSheet = SHEET.columns * SHEET.rows;
  return renderReport(t('labels'), options, (pdf) => {
    kits.forEach((label, index) => {
      const place = index % perSheet;
      if (place === 0 && index > 0) pdf.addPage();
      const x = SHEET.left + (place % SHEET.columns) * SHEET.pitch;
      const y = SHEET.top + Math.floor(place / SHEET.columns) * LABEL.height;
      pdf.save().translate(x, y);
      drawLabel(pdf, label, t(`type.${label.kitType}`), [t('field'), t('date')]);
      pdf.restore();
      reportProgress(index, kits.length);
    });
  });
}
