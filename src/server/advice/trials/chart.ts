import {
  labelledDays,
  SIDE_COLOURS,
  type Point,
  type SideDrawing,
  type TrialChart,
} from '../../../domain/trials/chart';
import type { Finding } from '../../../domain/trials/model';
import { powerOfTen } from '../../../i18n/results/powers';
import type { TrialPhrases, TrialWording } from '../../../i18n/trials/phrases';
import { INK, MARGIN, pen, WIDTH, type Pdf } from '../../platform/pdf/document';

export const CHART_HEIGHT = 170;
const PLOT = { x: MARGIN + 56, width: WIDTH - 90, height: 108 };

function strokeSide(pdf: Pdf, { side }: Pick<SideDrawing, 'side'>, width: number): void {
  if (side === 'control') pdf.dash(2 * width + 2, { space: 2 });
  pdf.lineWidth(width).stroke(SIDE_COLOURS[side]).undash();
}

function label(
  pdf: Pdf,
  text: string,
  x: number,
  y: number,
  anchor: number,
  colour = INK.muted,
): void {
  pen(pdf, 'regular', 7, colour);
  pdf.text(text, x - anchor * pdf.widthOfString(text), y, { lineBreak: false });
}

function drawLegend(
  pdf: Pdf,
  { t }: TrialWording,
  words: TrialPhrases,
  chart: TrialChart,
  y: number,
): void {
  let x = PLOT.x;
  for (const side of words.sides) {
    strokeSide(pdf.moveTo(x, y + 4).lineTo(x + 16, y + 4), { side }, 2);
    label(pdf, t(`side.${side}`), x + 20, y, 0, INK.text);
    x += 70;
  }
  if (chart.applications.length > 0) {
    pdf.polygon([x, y], [x + 7, y], [x + 3.5, y + 7]).fill(INK.muted);
    label(pdf, t('application'), x + 11, y, 0, INK.text);
  }
  label(pdf, t('legend'), PLOT.x + PLOT.width, y, 1);
}

/** Each zone and each side's average, from the baseline through every round. Leaves `pdf.y` below it. */
export function drawChart(
  pdf: Pdf,
  wording: TrialWording,
  words: TrialPhrases,
  finding: Finding,
  chart: TrialChart,
): void {
  const { t, format } = wording;
  const top = pdf.y + 18;
  const bottom = top + PLOT.height;
  const xOf = (x: number): number => PLOT.x + x * PLOT.width;
  const yOf = (y: number): number => bottom - y * PLOT.height;
  function trace(points: Point[]): Pdf {
    points.forEach(({ x, y }, at) => pdf[at === 0 ? 'moveTo' : 'lineTo'](xOf(x), yOf(y)));
    return pdf;
  }

  label(pdf, finding.unit, MARGIN, top - 15, 0);
  for (const { value, y } of chart.ticks) {
    pdf.rect(PLOT.x, yOf(y), PLOT.width, 0.5).fill(INK.line);
    label(
      pdf,
      finding.scale === 'ratio' ? powerOfTen(value) : format.number(value),
      PLOT.x - 12,
      yOf(y) - 4,
      1,
    );
  }
  for (const x of chart.applications.map(xOf)) {
    pdf.rect(x - 0.25, top, 0.5, PLOT.height).fill(INK.line);
    pdf.polygon([x - 3.5, top - 7], [x + 3.5, top - 7], [x, top]).fill(INK.muted);
  }
  for (const drawing of chart.sides) {
    const colour = SIDE_COLOURS[drawing.side];
    pdf.opacity(0.4);
    for (const run of drawing.runs) strokeSide(trace(run), drawing, 0.6);
    for (const { x, y } of drawing.runs.flat()) pdf.circle(xOf(x), yOf(y), 1.6).fill(colour);
    pdf.opacity(1);
    if (drawing.typical.length > 1) strokeSide(trace(drawing.typical), drawing, 2.2);
    for (const { x, count } of drawing.notDetected) {
      const text = ` ${t('notDetectedMark')} ×${count} `;
      label(pdf, text, xOf(x), bottom + 3, drawing.side === 'main' ? 1 : 0, colour);
    }
  }
  for (const { day, x } of labelledDays(chart, 0.14))
    label(pdf, format.day(day), xOf(x), bottom + 13, 0.5);
  drawLegend(pdf, wording, words, chart, bottom + 27);
  pdf.y = top - 18 + CHART_HEIGHT;
}
