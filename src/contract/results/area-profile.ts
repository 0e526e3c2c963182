import { LOG_SUBJECTS } from '../../domain/logbook';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { ANALYSIS_TYPES } from '../../domain/samples';
import {
  anyText,
  choice,
  day,
  defineCall,
  id,
  instant,
  list,
  nullable,
  shape,
  storedPoints,
  type ReplyOf,
} from '../toolkit';
import { placeFields } from '../farms/place';
import { measurementFields } from './measurement';

export const getAreaProfile = defineCall({
  method: 'GET',
  path: 'soilAreas/profile/{areaId}',
  summary: "An area's crops, samples, published measurements and logged applications, oldest first",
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
        folio: nullable(anyText),
        /** When it was taken or started. Null while it is only planned. */
        date: nullable(instant),
        dueDate: nullable(day),
      }),
    ),
    /** Where the newest sample with points was taken. */
    points: storedPoints,
    measurements: list(shape({ sample: id, folio: anyText, date: instant, ...measurementFields })),
    /** Always empty for a laboratory, which has no access to the logbook. */
    applications: list(
      shape({ _id: id, date: day, subject: choice(LOG_SUBJECTS), description: anyText }),
    ),
  }),
});
export type AreaProfileData = ReplyOf<typeof getAreaProfile>;
