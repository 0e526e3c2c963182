import type { Advice } from '../../../contract/results/advice';
import type { ViewedReading } from '../../../contract/results/reading';
import type { PublishedMeasurement } from '../../../contract/results/results';
import { findingsOf, levelTone, toneOf } from '../../../domain/readings/findings';
import { groupProperties } from '../../../domain/readings/grouping';
import { isOrganism, type Outcome } from '../../../domain/readings/reading';
import { callout, heading, paragraph } from '../../platform/pdf/blocks';
import { INK, TONES, type Pdf } from '../../platform/pdf/document';
import { table, type Cell } from '../../platform/pdf/table';
import { drawAdvice } from './advice';
import type { Wording } from './wording';

interface Drawn extends Pick<PublishedMeasurement, 'texture' | 'comment'> {
  readings: ViewedReading[];
}

/** Bars run on a log scale from 1 to this many powers of ten. */
const DECADES = 9;

function organisms(
  pdf: Pdf,
  { t, format, phrases }: Wording,
  kind: 'threat' | 'beneficial',
  readings: ViewedReading[],
): void {
  if (readings.length === 0) return;
  heading(pdf, t(`group.${kind}`));
  const columns = [
    { title: t('organism'), share: 36 },
    { title: t('concentration'), share: 28 },
    { title: t('cq'), share: 10, align: 'right' as const },
    { title: t('interpretation'), share: 15 },
    { title: readings.some(({ change }) => change) ? t('change') : '', share: 11 },
  ];
  const rows = readings.map((reading) => {
    const { test, value, cq, change, method } = reading;
    const colour = kind === 'threat' ? TONES[levelTone(reading)].ink : INK.brand;
    const bar = value ? Math.min(1, Math.log10(Math.max(1, value)) / DECADES) : undefined;
    return [
      { text: test, font: 'italic' as const, note: phrases.about(reading) },
      { text: phrases.amount(reading), note: phrases.method(method), colour, bar },
      cq === null ? '' : format.number(cq),
      { text: phrases.level(reading), font: 'bold' as const, colour },
      change ? t(`change.${change}`) : '',
    ];
  });
  table(pdf, columns, rows);
}

function properties(pdf: Pdf, { t, names, phrases }: Wording, { readings, texture }: Drawn): void {
  const rowOf = (reading: ViewedReading): (Cell | string)[] => [
    { text: phrases.name(reading), note: reading.previous ? phrases.before(reading.previous) : '' },
    phrases.method(reading.method),
    { text: phrases.amount(reading), font: 'bold' },
    phrases.range(reading),
    { text: phrases.level(reading), colour: TONES[levelTone(reading)].ink },
  ];
  const rows = groupProperties(readings).flatMap(([group, own]): (Cell | string)[][] => [
    [{ text: names(group), font: 'bold', colour: INK.muted }],
    ...own.map(rowOf),
  ]);
  if (texture) rows.push([t('texture'), '', { text: phrases.texture(texture), font: 'bold' }]);
  if (rows.length === 0) return;
  heading(pdf, t('soil'));
  const columns = [
    { title: t('test'), share: 35 },
    { title: t('column.method'), share: 19 },
    { title: t('column.value'), share: 19, align: 'right' as const },
    { title: t('range'), share: 15 },
    { title: t('interpretation'), share: 12 },
  ];
  table(pdf, columns, rows);
}

/** One sample's measurement: the verdict first, then the values behind it. */
export function drawMeasurement(pdf: Pdf, wording: Wording, result: Drawn, advice: Advice[]): void {
  const { t, format, phrases } = wording;
  const findings = findingsOf(result.readings);
  callout(pdf, toneOf(findings.verdict), phrases.verdict(findings), phrases.summary(findings));
  drawAdvice(pdf, wording, advice);

  function listThose(outcome: Outcome, title: string): void {
    const listed = result.readings.filter(
      (reading) => isOrganism(reading) && reading.outcome === outcome && !reading.isPending,
    );
    if (listed.length === 0) return;
    pdf.y += 10;
    paragraph(pdf, `${title}: ${format.list(listed.map(({ test }) => test))}.`);
  }

  organisms(pdf, wording, 'threat', findings.threats);
  organisms(pdf, wording, 'beneficial', findings.beneficials);
  listThose('inconclusive', t('inconclusive'));
  listThose('notDetected', t('lookedFor'));
  if (findings.threats.length + findings.beneficials.length > 0) {
    pdf.y += 4;
    paragraph(pdf, `${t('logScale')} ${t('cqNote')}`, { muted: true });
  }
  if (result.comment) {
    heading(pdf, t('comment'));
    paragraph(pdf, result.comment);
  }
  properties(pdf, wording, result);
}
