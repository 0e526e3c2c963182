import type { Sample } from '../contract/sampling/sample';
import type { SampleSummary } from '../contract/sampling/sample-summaries';
import type { Copy } from './field-database';

export function summaryOf(sample: Sample): SampleSummary {
  const { _id, status, statusReason, name, part, client, soilArea, container } = sample;
  const { folioAnalysis, tracingStatus, sampleType, vegetableType, depth, depthTop } = sample;
  const { subSamples, dueDate, startDate, endDate } = sample;
  return {
    _id,
    status,
    statusReason,
    name,
    part: part ? { visitId: part.visitId } : null,
    client: { _id: client._id },
    soilArea: soilArea && { _id: soilArea._id },
    container: container && { code: container.code },
    folioAnalysis,
    tracingStatus,
    sampleType,
    vegetableType,
    depth,
    depthTop,
    pointCount: subSamples.length,
    photoCount: subSamples.filter(({ subSamplePhoto }) => subSamplePhoto).length,
    dueDate,
    startDate,
    endDate,
  };
}

/** Copies of whole samples and of summaries, as one summary of each sample, from its later copy. */
export function latestSummaries(copies: readonly Copy[]): SampleSummary[] {
  const summaries = [...copies]
    .sort((a, b) => a.at - b.at)
    .map(({ kind, record }) =>
      kind === 'sample' ? summaryOf(record as Sample) : (record as SampleSummary),
    );
  return [...new Map(summaries.map((summary) => [summary._id, summary])).values()];
}
