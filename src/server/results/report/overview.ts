import type { Results } from '../../../contract/results/results';
import type { Sample } from '../../../contract/sampling/sample';
import { findingsOf, toneOf } from '../../../domain/findings';
import { facts } from '../../platform/pdf/blocks';
import { INK, MARGIN, TONES, WIDTH, type Pdf } from '../../platform/pdf/document';
import { table, type Cell } from '../../platform/pdf/table';
import type { Wording } from './wording';

const MAX_NAMED_THREATS = 3;

/** The first page of a folio with several samples: how each one stands. */
export function drawOverview(
  pdf: Pdf,
  { t, word, crop, format, phrases }: Wording,
  { analysis, results_measure: { measure } }: Omit<Results, 'url'>,
): void {
  function standing(sample: Sample): (Cell | string)[] {
    const result = measure.find((one) => one.sample === sample._id);
    if (!result) {
      const rejected = { text: t('rejected'), note: sample.statusReason, colour: TONES.danger.ink };
      return [sample.status === 'REJECTED' ? rejected : t('pending'), '', ''];
    }
    const { verdict, threats } = findingsOf(result.microbiological, null);
    const named = threats.slice(0, MAX_NAMED_THREATS).map(({ reading }) => reading.name);
    const note = named.join(', ') + (threats.length > named.length ? '…' : '');
    const colour = TONES[toneOf(verdict)].ink;
    const soil = (['ph', 'organicMaterial'] as const).map((test) => {
      const value = result.pCTests[test];
      return value === null ? '' : phrases.soilValue(value, result.pCTests.details[test]);
    });
    return [{ text: t(`verdict.${verdict}`), font: 'bold', colour, note }, ...soil];
  }

  pdf.font('bold').fontSize(20).fillColor(INK.text);
  pdf.text(analysis.clientName, MARGIN, pdf.y, { width: WIDTH }).y += 8;
  const about: [string, string][] = [
    [t('laboratory'), analysis.laboratoryName],
    [t('analysisType'), word(`analysis.${analysis.type}`)],
    [t('received'), format.date(analysis.date)],
  ];
  facts(pdf, about, 3);
  const columns = [
    { title: t('sample'), share: 24 },
    { title: t('column.outcome'), share: 50 },
    { title: t('test.ph'), share: 8, align: 'right' as const },
    { title: t('test.organicMaterial'), share: 18, align: 'right' as const },
  ];
  const rows = analysis.receptions.map(({ container: { sample } }) => [
    { text: sample.name, note: crop(sample.cropCycle?.crop.cropName ?? '') },
    ...standing(sample),
  ]);
  table(pdf, columns, rows);
}
