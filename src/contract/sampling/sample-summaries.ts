import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { ANALYSIS_TYPES, PLANT_PARTS, SAMPLE_TYPES } from '../../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  id,
  instant,
  list,
  nullable,
  shape,
  type TypeOf,
} from '../toolkit';
import { listSamples } from './samples';

/** What a list shows of a sample. Its points and its outline are nine tenths of the whole. */
export const sampleSummary = shape({
  _id: id,
  status: choice(SAMPLE_STATUSES),
  statusReason: anyText,
  name: anyText,
  part: nullable(shape({ visitId: id })),
  client: shape({ _id: id }),
  soilArea: nullable(shape({ _id: id })),
  container: nullable(shape({ code: anyText })),
  folioAnalysis: nullable(anyText),
  tracingStatus: choice(ANALYSIS_TYPES),
  sampleType: choice(SAMPLE_TYPES),
  vegetableType: nullable(choice(PLANT_PARTS)),
  depth: nullable(anyNumber),
  depthTop: nullable(anyNumber),
  pointCount: anyNumber,
  photoCount: anyNumber,
  dueDate: nullable(day),
  startDate: nullable(instant),
  endDate: nullable(instant),
});
export type SampleSummary = TypeOf<typeof sampleSummary>;

/** What a sample and its summary both have. */
export type SampleHeading = Omit<SampleSummary, 'pointCount' | 'photoCount'>;

export const listSampleSummaries = defineCall({
  ...listSamples,
  path: 'samples/summaries',
  summary: 'The same page as `samples/get-samples-by-status`, with only what a list shows',
  response: shape({ samples: list(sampleSummary) }),
});
