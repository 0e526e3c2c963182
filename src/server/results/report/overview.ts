import type { Results } from '../../../contract/results/results';
import type { Sample } from '../../../contract/sampling/sample';
import { findingsOf, toneOf } from '../../../domain/readings/findings';
import { soilTestAmong } from '../../../domain/readings/grouping';
import { labellerFor } from '../../../i18n/results/sample-labels';
import { facts, headline } from '../../platform/pdf/blocks';
import { TONES, type Pdf } from '../../platform/pdf/document';
import { table, type Cell } from '../../platform/pdf/table';
import type { Wording } from './wording';

const MAX_NAMED_THREATS = 3;
const SOIL_TESTS = [
  { code: 'ph', share: 11 },
  { code: 'organicMatter', share: 18 },
] as const;

/** The first page of a folio with several samples: how each one stands. */
export function drawOverview(
  pdf: Pdf,
  { t, names, word, crop, format, phrases }: Wording,
  { analysis, results_measure: { measure } }: Omit<Results, 'url'>,
): void {
  const soilTests = SOIL_TESTS.filter(({ code }) =>
    measure.some(({ readings }) => soilTestAmong(readings, code)),
  );

  function standing(sample: Sample): (Cell | string)[] {
    const result = measure.find((one) => one.sample === sample._id);
    if (!result) {
      const rejected = { text: t('rejected'), note: sample.statusReason, colour: TONES.danger.ink };
      return [sample.status === 'REJECTED' ? rejected : t('pending')];
    }
    const findings = findingsOf(result.readings);
    const { verdict, threats, pending } = findings;
    const named = threats.slice(0, MAX_NAMED_THREATS).map(({ test }) => test);
    const note = [
      named.join(', ') + (threats.length > named.length ? '…' : ''),
      pending.length > 0 &&
        `${t('retestPending')}: ${format.list(pending.map(({ test }) => test))}`,
    ]
      .filter(Boolean)
      .join(' · ');
    const colour = TONES[toneOf(verdict)].ink;
    const soil = soilTests.map(({ code }) => {
      const reading = soilTestAmong(result.readings, code);
      return reading ? { text: phrases.amount(reading), note: phrases.method(reading.method) } : '';
    });
    return [{ text: phrases.verdict(findings), font: 'bold', colour, note }, ...soil];
  }

  headline(pdf, analysis.clientName);
  const about: [string, string][] = [
    [t('laboratory'), analysis.laboratoryName],
    [t('analysisType'), word(`analysis.${analysis.type}`)],
    [t('received'), format.date(analysis.date)],
  ];
  facts(pdf, about, 3);
  const columns = [
    { title: t('sample'), share: 24 },
    { title: t('column.outcome'), share: 47 },
    ...soilTests.map(({ code, share }) => ({
      title: names(`test.${code}`),
      share,
      align: 'right' as const,
    })),
  ];
  const samples = analysis.receptions.map(({ container }) => container.sample);
  const labelOf = labellerFor(samples, phrases);
  const rows = samples.map((sample) => [
    { text: labelOf(sample), note: crop(sample.cropCycle?.crop.cropName ?? '') },
    ...standing(sample),
  ]);
  table(pdf, columns, rows);
}
