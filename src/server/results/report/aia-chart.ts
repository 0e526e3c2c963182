import type { AiaSeries } from '../../../contract/results/valuation';
import { isDashed, linearScale, seriesColour } from '../../../domain/scales';
import { hoursOf } from '../../../domain/valuation';
import { needRoom, type Box } from '../../platform/pdf/blocks';
import { INK, pen, type Pdf } from '../../platform/pdf/document';
import type { Wording } from './wording';

export const CHART_HEIGHT = 140;
const AXIS_WIDTH = 26;
const LABEL_WIDTH = 24;

function stroke(pdf: Pdf, index: number): void {
  if (isDashed(index)) pdf.dash(4, { space: 2 });
  pdf.lineWidth(1.3).stroke(seriesColour(index)).undash();
}

/** The curves, with hours to scale and a dot on each measured point. */
function plot(pdf: Pdf, { format }: Wording, box: Box, curves: AiaSeries[]): void {
  const hours = hoursOf(curves);
  const amounts = curves.flatMap(({ dataChart }) => dataChart.data.map(({ ppm }) => ppm));
  const scale = linearScale([0, ...amounts], 4);
  const xOf = (hour: number): number => box.x + (box.width * hour) / (hours.at(-1) || 1);
  const yOf = (ppm: number): number => box.y + box.height * (1 - scale.place(ppm));

  pdf.font('regular').fontSize(7);
  for (const tick of scale.ticks) {
    pdf.rect(box.x, yOf(tick), box.width, 0.5).fill(INK.line).fillColor(INK.muted);
    const label = format.number(tick);
    pdf.text(label, box.x - 4 - pdf.widthOfString(label), yOf(tick) - 4, { lineBreak: false });
  }
  let taken = -Infinity;
  for (const hour of hours) {
    if (xOf(hour) < taken) continue;
    const label = `${format.number(hour)} h`;
    const x = xOf(hour) - pdf.widthOfString(label) / 2;
    pdf.text(label, x, box.y + box.height + 5, { lineBreak: false });
    taken = xOf(hour) + LABEL_WIDTH;
  }
  curves.forEach(({ dataChart: { data } }, index) => {
    data.forEach(({ time, ppm }, at) => pdf[at === 0 ? 'moveTo' : 'lineTo'](xOf(time), yOf(ppm)));
    stroke(pdf, index);
    for (const { time, ppm } of data) pdf.circle(xOf(time), yOf(ppm), 2);
    pdf.fill(seriesColour(index));
  });
}

/** A chart with its title, and under it each curve's key and values. Leaves `pdf.y` below it. */
export function drawAiaChart(
  pdf: Pdf,
  wording: Wording,
  { x, y, width }: Omit<Box, 'height'>,
  title: string,
  curves: AiaSeries[],
): void {
  const { format } = wording;
  pen(pdf, 'bold', 9).text(title, x, y, { width });
  const frame = { x: x + AXIS_WIDTH, y: y + 20, width: width - AXIS_WIDTH - 12 };
  plot(pdf, wording, { ...frame, height: CHART_HEIGHT - 42 }, curves);
  pdf.y = y + CHART_HEIGHT;
  curves.forEach(({ name, dataChart }, index) => {
    const values = dataChart.data.map(({ time, ppm }) =>
      `${format.number(time)} h: ${format.number(ppm)}`.replaceAll(' ', '\u00a0'),
    );
    needRoom(pdf, 24);
    const top = pdf.y + 2;
    stroke(pdf.moveTo(x, top + 5).lineTo(x + 16, top + 5), index);
    const text = { width: width - 22 };
    pen(pdf, 'regular', 8).text(name, x + 22, top, text);
    pdf.fontSize(7).fillColor(INK.muted).text(values.join('  ·  '), text);
  });
}
