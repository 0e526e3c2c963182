import type { Publication, PublishedMeasurement, Results } from '../../../contract/results/results';
import type { Sample } from '../../../contract/sampling/sample';
import { formatKitCode } from '../../../domain/kits';
import type { ResultStage } from '../../../domain/results';
import { labellerFor } from '../../../i18n/results/sample-labels';
import { callout, facts, headline, outline, paragraph } from '../../platform/pdf/blocks';
import {
  INK,
  MARGIN,
  pen,
  renderReport,
  WIDTH,
  type Pdf,
  type ReportOptions,
} from '../../platform/pdf/document';
import type { Pictures } from '../../platform/pdf/drawing';
import { reportProgress } from '../../platform/work/jobs';
import type { VisitValues } from '../field-maps/values';
import type { Issue } from '../letterheads';
import { drawField, fieldsAmong } from './field';
import {
  CLOSING_HEIGHT,
  drawClosing,
  drawLetterhead,
  drawRunningHead,
  referenceOf,
} from './letterhead';
import { drawMeasurement } from './measurement';
import { drawOverview } from './overview';
import { drawValuation } from './valuation';
import { wordingFor, type Wording } from './wording';

interface Content {
  results: Omit<Results, 'url'>;
  visits: VisitValues[];
  issue: Issue;
}

const MAP = { width: 160, height: 120 };
const SHORT_SAMPLE = { head: 300, reading: 50 };

function drawSampleHeader(
  pdf: Pdf,
  { t, word, crop, format, phrases }: Wording,
  analysis: Results['analysis'],
  sample: Sample,
  result: PublishedMeasurement,
): void {
  const top = pdf.y;
  const { soilArea, subSamples, phenologicalStage, dateTaken } = sample;
  const width = soilArea ? WIDTH - MAP.width - 10 : WIDTH;
  if (soilArea) {
    const points = subSamples.map(({ location }) => location);
    outline(pdf, { x: MARGIN + WIDTH - MAP.width, y: top, ...MAP }, soilArea, points);
  }
  headline(pdf, sample.name, width);
  const size =
    soilArea &&
    `${format.hectares(soilArea.areaSize)}, ${t('points', { count: subSamples.length })}`;
  facts(
    pdf,
    [
      [t('client'), analysis.clientName],
      [t('laboratory'), analysis.laboratoryName],
      [
        t('analysisType'),
        `${word(`analysis.${analysis.type}`)}, ${word(`material.${sample.sampleType}`)}`,
      ],
      [t('crop'), crop(result.crop)],
      [t('stage'), phenologicalStage && word(`stage.${phenologicalStage}`)],
      [t('size'), size],
      [t('depth'), phrases.depth(result.depth)],
      [t('sampled'), dateTaken && format.date(dateTaken)],
      [t('received'), sample.receivedAt && format.date(sample.receivedAt)],
      [t('published'), format.date(result.publishedAt)],
      [t('kit'), sample.container && formatKitCode(sample.container.code)],
    ],
    3,
    width,
  );
  pdf.y = Math.max(pdf.y, soilArea ? top + MAP.height : 0) + 12;
}

/** Says when a stage is a correction, and warns when a later one has replaced it. */
function drawRevision(
  pdf: Pdf,
  { t }: Wording,
  replaced: Results['replaced'],
  stage: ResultStage,
  { sample, revision, correctionReason }: Publication,
): void {
  const old = replaced.find(
    (one) => one.sample === sample && one.stage === stage && one.revision === revision,
  );
  if (old) {
    callout(pdf, 'warning', t('replacedTitle'), t('replaced', { reason: old.reason }));
    pdf.y += 8;
  }
  if (revision > 1) {
    paragraph(pdf, t('corrected', { revision, reason: correctionReason }));
    pdf.y += 8;
  }
}

/** Names the sample on the pages that `draw` runs on to, which have no masthead. */
function runningOn(pdf: Pdf, name: string, draw: () => void): void {
  const first = pdf.bufferedPageRange().count;
  draw();
  const { x, y } = pdf;
  for (let page = first; page < pdf.bufferedPageRange().count; page++) {
    pdf.switchToPage(page);
    pen(pdf, 'regular', 8, INK.muted);
    pdf.text(name, MARGIN, MARGIN - 18, { width: WIDTH, height: 10, ellipsis: true });
  }
  // What follows goes below what was drawn, and not below the name.
  Object.assign(pdf, { x, y });
}

/** Whether a sample of a few readings and no prose surely fits in the rest of the page. */
function fitsBelow(pdf: Pdf, { readings, comment, revision }: PublishedMeasurement): boolean {
  const height = SHORT_SAMPLE.head + SHORT_SAMPLE.reading * readings.length;
  return !comment && revision === 1 && pdf.y + height < pdf.page.maxY();
}

/**
 * The PDF of an analysis folio. Each measurement and valuation starts a page, except that the first
 * follows a short overview, and short measurements share one.
 */
export async function resultsReport(
  { results, visits, issue }: Content,
  options: ReportOptions,
  pictures: Pictures,
): Promise<Buffer> {
  const { results_measure, results_valuation, replaced } = results;
  const laboratoryName = issue.issuer?.name ?? results.analysis.laboratoryName;
  const analysis = { ...results.analysis, laboratoryName };
  const wording = await wordingFor(options);
  const { t, format } = wording;
  const { folio } = analysis;
  const newPage = (pdf: Pdf): void => drawRunningHead(pdf.addPage(), wording, folio, issue);

  const samples = analysis.receptions.map(({ container }) => container.sample);
  const labelOf = labellerFor(samples, wording.phrases);

  const fields = fieldsAmong(visits, results_measure.measure);
  const adviceOn = (measured: Publication[]): Results['advice'] =>
    results.advice.filter((advice) => measured.some(({ sample }) => sample === advice.sample));

  function drawSample(pdf: Pdf, sample: Sample): void {
    const isOwn = (result: Publication): boolean => result.sample === sample._id;
    const measured = results_measure.measure.find(isOwn);
    const valuated = results_valuation.valuation.find(isOwn);
    if (!measured) return;
    // Advice on a visit stands under the field's verdict.
    const isOfField = fields.some((field) => field.measured.some(isOwn));
    const advised = isOfField ? [] : adviceOn([measured]);
    const follows =
      measured === results_measure.measure[0]
        ? pdf.y <= pdf.page.height / 2
        : !valuated && advised.length === 0 && fitsBelow(pdf, measured);
    if (!follows) newPage(pdf);
    else if (samples.length > 1) pdf.y += 24;
    drawSampleHeader(pdf, wording, analysis, sample, measured);
    drawRevision(pdf, wording, replaced, 'measure', measured);
    runningOn(pdf, labelOf(sample), () => drawMeasurement(pdf, wording, measured, advised));
    if (!valuated) return;

    newPage(pdf);
    pen(pdf, 'bold', 16);
    pdf.text(`${labelOf(sample)}: ${t('stage.valuation')}`, MARGIN, pdf.y, { width: WIDTH });
    paragraph(pdf, `${t('published')}: ${format.date(valuated.publishedAt)}`, { muted: true });
    drawRevision(pdf, wording, replaced, 'valuation', valuated);
    runningOn(pdf, labelOf(sample), () => drawValuation(pdf, wording, pictures, valuated));
  }

  const title = issue.issuer
    ? referenceOf(wording, folio, issue)
    : `${t('title')}, ${t('folio', { folio })}`;
  return renderReport(title, { ...options, issuer: issue.issuer?.name }, (pdf) => {
    const steps = fields.length + samples.length + 1;
    drawLetterhead(pdf, wording, folio, issue, pictures);
    for (const [index, field] of fields.entries()) {
      reportProgress(index, steps);
      drawField(pdf, wording, field, analysis.clientName, adviceOn(field.measured));
      newPage(pdf);
    }
    if (analysis.receptions.length > 1) drawOverview(pdf, wording, { ...results, analysis });
    for (const [index, sample] of samples.entries()) {
      drawSample(pdf, sample);
      reportProgress(fields.length + index + 1, steps);
    }
    const readings = results_measure.measure.flatMap((measured) => measured.readings);
    if (pdf.y + CLOSING_HEIGHT > pdf.page.maxY()) newPage(pdf);
    drawClosing(pdf, wording, issue, { readings, receivedAt: analysis.date });
  });
}
