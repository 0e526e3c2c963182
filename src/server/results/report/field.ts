/** The pages on which a report opens for a visit: the field's verdict, its figures and its maps. */
import type { Advice } from '../../../contract/results/advice';
import type { FieldSeries, FieldValues } from '../../../contract/results/field-maps';
import type { PublishedMeasurement } from '../../../contract/results/results';
import { batchesOf } from '../../../domain/batches';
import { findingsOf, toneOf } from '../../../domain/readings/findings';
import { readingsOfField } from '../../../domain/surface/field-readings';
import { amountsByPlace, classBreaks, numbersAmong } from '../../../domain/surface/field-surface';
import { fitSurface } from '../../../domain/surface/fit';
import { pictureOf, type Picture } from '../../../domain/surface/picture';
import { inReadingOrder, summaryOf } from '../../../domain/surface/summary';
import { classedZones } from '../../../domain/surface/zones';
import { callout, heading, needRoom, paragraph } from '../../platform/pdf/blocks';
import { INK, MARGIN, pen, WIDTH, type Pdf } from '../../platform/pdf/document';
import { table } from '../../platform/pdf/table';
import type { VisitValues } from '../field-maps/values';
import { drawAdvice } from './advice';
import type { Wording } from './wording';

export interface ReportedField {
  values: FieldValues;
  measured: PublishedMeasurement[];
}

const GUTTER = 20;
const MAP = { width: (WIDTH - GUTTER) / 2, height: 160 };
/** A map with its title, legend and note. */
const MAP_ROOM = 300;
const LEGEND_LINE = 10;

function drawPicture(
  pdf: Pdf,
  { outline, land, zones, marks, dotRadius }: Picture,
  x: number,
  y: number,
): void {
  pdf.save().translate(x, y).lineJoin('round');
  pdf.roundedRect(0, 0, MAP.width, MAP.height, 4).fill(INK.wash);
  if (outline) pdf.path(outline).fill(land, 'even-odd');
  for (const { path, fill } of zones) pdf.path(path).fill(fill, 'even-odd');
  pdf.lineWidth(0.3);
  for (const mark of marks) {
    const shape = mark.path ? pdf.path(mark.path) : pdf.circle(mark.x, mark.y, dotRadius);
    shape.fillAndStroke(mark.fill, mark.edge, 'even-odd');
  }
  if (outline) pdf.path(outline).lineWidth(0.8).stroke(INK.text);
  pdf.restore();
}

function drawMap(
  pdf: Pdf,
  { maps, format }: Wording,
  values: FieldValues,
  series: FieldSeries,
  x: number,
): void {
  const { unit } = series;
  const amounts = amountsByPlace(series, unit);
  const breaks = classBreaks(amounts.values());
  const fit = fitSurface(values.places, series, unit);
  const zones = classedZones(values.boundary, fit, breaks);
  const column = { width: MAP.width };

  const title = unit ? `${maps.series(series)} (${format.unit(unit)})` : maps.series(series);
  pen(pdf, 'bold', 9).text(title, x, pdf.y, { ...column, height: 24, ellipsis: true });
  drawPicture(pdf, pictureOf({ ...values, amounts, breaks, zones }, MAP), x, pdf.y + 3);
  let y = pdf.y + MAP.height + 8;
  pdf.font('regular').fontSize(7.5).lineWidth(0.3);
  for (const { colour, label } of maps.legend(breaks, amounts.values())) {
    pdf.rect(x, y + 1, 14, 7).fillAndStroke(colour, INK.muted);
    pdf.fillColor(INK.text).text(label, x + 19, y, { lineBreak: false });
    y += LEGEND_LINE;
  }
  pen(pdf, 'regular', 7, INK.muted).text(maps.method(fit, summaryOf(series)), x, y + 2, column);
}

/** The visits of which several bags have readings. */
export function fieldsAmong(
  visits: VisitValues[],
  measure: PublishedMeasurement[],
): ReportedField[] {
  return visits.flatMap(({ sampleIds, values }) => {
    const measured = measure.filter(
      (one) => one.readings.length > 0 && sampleIds.includes(one.sample),
    );
    return measured.length > 1 ? { values, measured } : [];
  });
}

export function drawField(
  pdf: Pdf,
  wording: Wording,
  { values, measured }: ReportedField,
  about: string,
  advice: Advice[],
): void {
  const { mapWords: w, maps, phrases, format } = wording;
  pen(pdf, 'bold', 20).text(values.name, MARGIN, pdf.y, { width: WIDTH });
  paragraph(
    pdf,
    [about, format.day(values.date), w('samples', { count: measured.length })].join(' · '),
    { muted: true },
  );
  pdf.y += 8;
  const findings = findingsOf(readingsOfField(measured));
  callout(pdf, toneOf(findings.verdict), phrases.verdict(findings), phrases.summary(findings));
  drawAdvice(pdf, wording, advice);

  const all = inReadingOrder(values.series);
  const mappable = all.filter(
    (one) => numbersAmong(amountsByPlace(one, one.unit).values()).length > 0,
  );
  const [firstMaps = [], ...moreMaps] = batchesOf(mappable, 2);
  function drawMaps(pair: FieldSeries[]): void {
    needRoom(pdf, MAP_ROOM);
    const top = pdf.y + 14;
    const bottoms = pair.map((series, index) => {
      pdf.y = top;
      drawMap(pdf, wording, values, series, MARGIN + index * (MAP.width + GUTTER));
      return pdf.y;
    });
    pdf.y = Math.max(top, ...bottoms);
  }

  drawMaps(firstMaps);
  heading(pdf, w('summary'));
  const figures = ['least', 'middle', 'most'] as const;
  const rows = all.map((series) => {
    const summary = summaryOf(series);
    const amounts = figures.map((key) => maps.figure(series, summary[key]));
    return [{ text: maps.series(series), note: maps.extent(series, summary) }, ...amounts];
  });
  const columns = figures.map((key) => ({ title: w(key), share: 1, align: 'right' as const }));
  table(pdf, [{ title: w('test'), share: 2 }, ...columns], rows);
  moreMaps.forEach(drawMaps);
}
