import { VERDICTS } from '../../domain/readings/findings';
import { RESULT_STAGES } from '../../domain/results';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { ANALYSIS_TYPES } from '../../domain/samples';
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
  type ObjectOf,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { advice } from './advice';
import { measurementFields } from './measurement';
import { comparedReadings, depth } from './reading';
import { folio, sample } from '../sampling/sample';
import { valuationFields } from './valuation';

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
  /** In an area's list, that area's sample. In a client's, the one that has the verdict. */
  sampleId: nullable(id),
  sampleNames: list(anyText),
  publishedCount: anyNumber,
  rejectedCount: anyNumber,
  /** The worst among its published samples, whose name is then first in `sampleNames`. */
  verdict: nullable(choice(VERDICTS)),
  isOld: flag,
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

const publicationFields = {
  /** The id of a sample among `analysis.receptions`. */
  sample: id,
  areaName: anyText,
  crop: anyText,
  revision: anyNumber,
  correctionReason: anyText,
  publishedAt: instant,
};
export type Publication = ObjectOf<typeof publicationFields>;

export const publishedMeasurement = shape({
  ...publicationFields,
  ...measurementFields,
  readings: comparedReadings,
  texture: anyText,
  depth,
  /** The last measurement that was published for the same area and depth before this one. */
  previous: nullable(shape({ folio: anyText, date: instant, ...measurementFields })),
});
export type PublishedMeasurement = TypeOf<typeof publishedMeasurement>;

const publishedValuation = shape({ ...publicationFields, ...valuationFields });
export type PublishedValuation = TypeOf<typeof publishedValuation>;

const replacedRevision = shape({
  sample: id,
  stage: choice(RESULT_STAGES),
  revision: anyNumber,
  publishedAt: instant,
  /** The last moment at which it stood. Ask for the results as of then to get it and its PDF. */
  asOf: instant,
  /** Why it was replaced. */
  reason: anyText,
});
export type ReplacedRevision = TypeOf<typeof replacedRevision>;

export const getResults = defineCall({
  method: 'GET',
  path: 'strain/get-results-v2/{folio}',
  summary: 'The published results of an analysis folio, with a signed link to their PDF',
  access: 'signedIn',
  effect: 'read',
  topics: ['results'],
  request: shape({ folio, asOf: optional(instant) }),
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
    results_valuation: shape({ valuation: list(publishedValuation) }),
    replaced: list(replacedRevision),
    /** Newest first. A laboratory gets none. */
    advice: list(advice),
    oldAfterDays: anyNumber,
  }),
});
export type Results = ReplyOf<typeof getResults>;

export const downloadResults = defineDownload({
  path: 'reports/results/{folio}',
  summary: 'The PDF of an analysis folio, as it stood at `asOf`',
  contentType: 'application/pdf',
  request: shape({ folio, asOf: instant, ...reportFields }),
});
