import { LOG_SUBJECTS } from '../../domain/logbook';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { ANALYSIS_TYPES } from '../../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  defineDownload,
  link,
  reportFields,
  id,
  instant,
  list,
  nullable,
  point,
  shape,
  storedPoints,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { applicationFields } from '../farms/applications';
import { placeFields } from '../farms/place';
import { advice } from './advice';
import { measurementFields } from './measurement';
import { depth, readingFields } from './reading';

/** The readings of one sample, or of one imported row. */
const areaResult = shape({
  date: instant,
  depth,
  location: nullable(point),
  sample: nullable(id),
  folio: nullable(anyText),
  kit: nullable(anyText),
  revision: nullable(anyNumber),
  /** Where imported history says that it came from. Null for a laboratory's publication. */
  source: nullable(anyText),
  texture: anyText,
  comment: anyText,
  /** Readings with the same `series` are of one test, by one method, at one depth. */
  readings: list(shape({ ...readingFields, series: anyText })),
});
export type AreaResult = TypeOf<typeof areaResult>;

export const getAreaProfile = defineCall({
  method: 'GET',
  path: 'soilAreas/profile/{areaId}',
  summary: "An area's crops, samples, published measurements and applications, oldest first",
  access: 'signedIn',
  effect: 'read',
  topics: ['areas', 'samples', 'results', 'logbook'],
  request: shape({ areaId: id }),
  response: shape({
    soilArea: shape(placeFields),
    clientName: anyText,
    crops: list(
      shape({ _id: id, crop: anyText, variety: anyText, plantDate: day, harvestDate: day }),
    ),
    samples: list(
      shape({
        _id: id,
        status: choice(SAMPLE_STATUSES),
        statusReason: anyText,
        tracingStatus: choice(ANALYSIS_TYPES),
        crop: anyText,
        /** Set on the bags of a visit. */
        visitId: nullable(id),
        folio: nullable(anyText),
        /** When it was taken or started. Null while it is only planned. */
        date: nullable(instant),
        dueDate: nullable(day),
      }),
    ),
    /** Where the newest sample with points was taken. */
    points: storedPoints,
    measurements: list(shape({ sample: id, folio: anyText, date: instant, ...measurementFields })),
    /** The laboratories' samples and imported history together. */
    results: list(areaResult),
    /** Newest first. A laboratory and a public link get none. */
    advice: list(advice),
    oldAfterDays: anyNumber,
    /** Always empty for a laboratory, which has no access to the logbook. */
    applications: list(shape({ ...applicationFields, subject: choice(LOG_SUBJECTS) })),
    urlPdf: link,
  }),
});
export type AreaProfileData = ReplyOf<typeof getAreaProfile>;

export const downloadAreaProfile = defineDownload({
  path: 'reports/areas/{id}',
  summary: "The PDF of an area's profile",
  contentType: 'application/pdf',
  request: shape({ id, ...reportFields }),
});
