import { SAMPLE_STATUSES } from '../domain/sample-status';
import { ANALYSIS_TYPES } from '../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  defineDownload,
  flag,
  id,
  instant,
  link,
  list,
  nullable,
  optional,
  page,
  reportFields,
  shape,
  type ReplyOf,
  type TypeOf,
} from './kit';
import { measurementFields } from './measurement';
import { sample } from './sample';
import { folio } from './samples';

const analysisFields = {
  folio: anyText,
  type: choice(ANALYSIS_TYPES),
  /** That of its least advanced sample. */
  status: choice(SAMPLE_STATUSES),
  date: instant,
};

const analysis = shape({
  ...analysisFields,
  /** When the next planned sample of one of its areas is due. */
  nextResult: nullable(day),
  sampleNames: list(anyText),
  publishedCount: anyNumber,
});
export type Analysis = TypeOf<typeof analysis>;

export const listClientAnalyses = defineCall({
  method: 'POST',
  path: 'samples/get-analysis-by-client',
  summary: "A client's analysis folios, newest first, from page 1",
  access: 'viewFarm',
  effect: 'read',
  topics: ['results'],
  request: shape({ client: id, page, folio: optional(folio) }),
  response: shape({ folios: list(analysis), pages: anyNumber }),
});

export const listAreaAnalyses = defineCall({
  method: 'POST',
  path: 'samples/get-analysis',
  summary: "An area's analysis folios, newest first",
  access: 'viewFarm',
  effect: 'read',
  topics: ['results'],
  request: shape({ area: id }),
  response: shape({ folios: list(analysis) }),
});

const publishedMeasurement = shape({
  /** The id of a sample among `analysis.receptions`. */
  sample: id,
  areaName: anyText,
  crop: anyText,
  ...measurementFields,
  revision: anyNumber,
  correctionReason: anyText,
  publishedAt: instant,
  /** The same area's last published measurement before this one. */
  previous: nullable(shape({ folio: anyText, date: instant, ...measurementFields })),
});
export type PublishedMeasurement = TypeOf<typeof publishedMeasurement>;

export const getResults = defineCall({
  method: 'GET',
  path: 'strain/get-results-v2/{folio}',
  summary: 'The published results of an analysis folio, with a signed link to their PDF',
  access: 'signedIn',
  effect: 'read',
  topics: ['results'],
  request: shape({ folio }),
  response: shape({
    code: anyText,
    hasMolecular: flag,
    /** Null until something is published. It follows the `Accept-Language` and `Time-Zone` headers. */
    url: nullable(link),
    analysis: shape({
      ...analysisFields,
      clientName: anyText,
      laboratoryName: anyText,
      receptions: list(shape({ container: shape({ code: anyText, sample }) })),
    }),
    results_measure: shape({ measure: list(publishedMeasurement) }),
  }),
});
export type Results = ReplyOf<typeof getResults>;

export const downloadResults = defineDownload({
  path: 'reports/results/{folio}',
  summary: 'The PDF of an analysis folio, as it stood at `asOf`',
  contentType: 'application/pdf',
  request: shape({ folio, asOf: instant, ...reportFields }),
});
