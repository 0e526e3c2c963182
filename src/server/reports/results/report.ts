import type { PublishedMeasurement, Results } from '../../../contract/results';
import type { Sample } from '../../../contract/sample';
import { formatKitCode } from '../../../domain/kits';
import { facts, masthead, outline } from '../blocks';
import { INK, MARGIN, renderReport, WIDTH, type Pdf, type ReportOptions } from '../document';
import { drawMeasurement } from './measurement';
import { wordingFor, type Wording } from './wording';

const MAP = { width: 160, height: 130 };

function drawSampleHeader(
  pdf: Pdf,
  { t, word, crop, format }: Wording,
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
  pdf.font('bold').fontSize(20).fillColor(INK.text).text(sample.name, MARGIN, top, { width });
  pdf.y += 8;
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
      [t('sampled'), dateTaken && format.date(dateTaken)],
      [t('published'), format.date(result.publishedAt)],
      [t('kit'), sample.container && formatKitCode(sample.container.code)],
    ],
    3,
    width,
  );
  pdf.y = Math.max(pdf.y, soilArea ? top + MAP.height : 0) + 12;
}

/** The PDF of an analysis folio. Each published sample starts a page. */
export async function resultsReport(
  { analysis, results_measure: { measure } }: Omit<Results, 'url'>,
  options: ReportOptions,
): Promise<Buffer> {
  const wording = await wordingFor(options.language, options.timeZone);
  const [title, folio] = [wording.t('title'), wording.t('folio', { folio: analysis.folio })];
  const samples = new Map(
    analysis.receptions.map(({ container: { sample } }) => [sample._id, sample]),
  );

  return renderReport(`${title}, ${folio}`, options, (pdf) => {
    measure.forEach((result, index) => {
      const sample = samples.get(result.sample);
      if (!sample) return;
      if (index > 0) pdf.addPage();
      masthead(pdf, title, folio);
      drawSampleHeader(pdf, wording, analysis, sample, result);
      drawMeasurement(pdf, wording, result);
    });
  });
}
