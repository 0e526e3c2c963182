import { readingOf, type Entry } from '../../../domain/readings/entries';
import type { Test } from '../../../domain/readings/reading';
import { callout } from '../../platform/pdf/blocks';
import { renderReport, type ReportOptions } from '../../platform/pdf/document';
import type { Pictures } from '../../platform/pdf/drawing';
import type { Issuer } from '../letterheads';
import { drawClosing, drawLetterhead, referenceOf } from './letterhead';
import { drawMeasurement } from './measurement';
import { wordingFor } from './wording';

const FOLIO = '0000000';
const PROPERTY: Omit<Test, 'test' | 'method' | 'unit'> = {
  kind: 'property',
  organismType: null,
  harm: '',
  material: 'soil',
};
const VALUES = [
  { test: 'ph', method: 'water', unit: '', value: 6.5 },
  { test: 'organicMatter', method: 'walkleyBlack', unit: '%', value: 2.4 },
  { test: 'p', method: 'olsen', unit: 'mg/kg', value: 18 },
] satisfies Entry[];

/** A page of invented values, which shows how a letterhead will look. */
export async function specimenReport(
  { issuer, now }: { issuer: Issuer; now: string },
  options: ReportOptions,
  pictures: Pictures,
): Promise<Buffer> {
  const wording = await wordingFor(options);
  const { t } = wording;
  const issue = { issuer, revision: 1, issuedAt: now, publisher: t('specimenPublisher') };
  const readings = VALUES.map(({ value, ...test }) => ({
    ...readingOf({ ...test, value }, { ...PROPERTY, ...test }),
    disease: null,
  }));
  const title = referenceOf(wording, FOLIO, issue);
  return renderReport(title, { ...options, issuer: issuer.name }, (pdf) => {
    drawLetterhead(pdf, wording, FOLIO, issue, pictures);
    callout(pdf, 'warning', t('specimen'), t('specimenText'));
    pdf.y += 12;
    drawMeasurement(pdf, wording, { readings, texture: '', comment: '' }, []);
    drawClosing(pdf, wording, issue, { readings, receivedAt: now });
  });
}
