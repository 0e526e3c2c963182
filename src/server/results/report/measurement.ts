import type { OrganismReading } from '../../../contract/results/measurement';
import type { PublishedMeasurement } from '../../../contract/results/results';
import { findingsOf, toneOf, type Finding } from '../../../domain/findings';
import { SOIL_TESTS } from '../../../domain/results';
import { callout, facts, heading, paragraph } from '../../platform/pdf/blocks';
import { INK, TONES, type Pdf } from '../../platform/pdf/document';
import { table } from '../../platform/pdf/table';
import type { Wording } from './wording';

/** Bars run on a log scale from 1 to this many powers of ten. */
const DECADES = 9;

function organisms(
  pdf: Pdf,
  { t, format, phrases }: Wording,
  group: 'threats' | 'beneficials',
  findings: Finding<OrganismReading>[],
): void {
  if (findings.length === 0) return;
  heading(pdf, t(`group.${group}`));
  const columns = [
    { title: t('organism'), share: 36 },
    { title: t('concentration'), share: 28 },
    { title: t('cq'), share: 10, align: 'right' as const },
    { title: t('interpretation'), share: 15 },
    { title: findings.some(({ change }) => change) ? t('change') : '', share: 11 },
  ];
  const rows = findings.map(({ reading, level, change }) => {
    const { name, concentration, cq } = reading;
    const colour = group === 'threats' ? TONES[toneOf(level ?? 'unrated')].ink : INK.brand;
    const bar = concentration
      ? Math.min(1, Math.log10(Math.max(1, concentration)) / DECADES)
      : undefined;
    return [
      { text: name, font: 'italic' as const, note: phrases.about(reading) },
      { text: phrases.amount(reading), colour, bar },
      cq === null ? '' : format.number(cq),
      { text: phrases.interpretation(reading), font: 'bold' as const, colour },
      change ? t(`change.${change}`) : '',
    ];
  });
  table(pdf, columns, rows);
}

function soil(pdf: Pdf, { t, phrases }: Wording, { pCTests }: PublishedMeasurement): void {
  const values = SOIL_TESTS.map((test): [string, string | null] => {
    const [value, detail] = [pCTests[test], pCTests.details[test]];
    const level = detail?.level ? `  (${phrases.soilLevel(test, detail.level)})` : '';
    const label = [t(`test.${test}`), detail?.method].filter(Boolean).join(', ');
    return [label, value === null ? null : phrases.soilValue(value, detail) + level];
  });
  values.push([t('texture'), pCTests.texture]);
  if (values.every(([, value]) => !value)) return;
  heading(pdf, t('soil'));
  facts(pdf, values, 4);
  pdf.y -= 8;
}

/** One sample's measurement: the verdict first, then the values behind it. */
export function drawMeasurement(pdf: Pdf, wording: Wording, result: PublishedMeasurement): void {
  const { t, format, phrases } = wording;
  const { microbiological, previous } = result;
  const findings = findingsOf(microbiological, previous?.microbiological ?? null);
  const { verdict } = findings;
  callout(pdf, toneOf(verdict), t(`verdict.${verdict}`), phrases.summary(findings, previous?.date));

  organisms(pdf, wording, 'threats', findings.threats);
  organisms(pdf, wording, 'beneficials', findings.beneficials);
  soil(pdf, wording, result);
  if (microbiological.notDetecteds.length > 0) {
    const names = format.list(microbiological.notDetecteds.map(({ name }) => name));
    pdf.y += 10;
    paragraph(pdf, `${t('group.notDetecteds')}: ${names}.`);
  }
  if (result.comment) {
    heading(pdf, t('comment'));
    paragraph(pdf, result.comment);
  }
  if (findings.threats.length + findings.beneficials.length > 0) {
    pdf.y += 4;
    paragraph(pdf, `${t('logScale')} ${t('cqNote')}`, { muted: true });
  }
}
