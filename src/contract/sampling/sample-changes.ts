import { ANALYSIS_TYPES, PLANT_PARTS, SAMPLE_TYPES } from '../../domain/samples';
import { alsoSpelt } from '../toolkit/spellings';
import {
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  instant,
  nullable,
  number,
  optional,
  shape,
  text,
} from '../toolkit';
import { analysisPackage } from './kits';
import { sample } from './sample';

const change = {
  method: 'POST',
  access: 'fieldWork',
  effect: 'write',
  topics: ['samples', 'areas'],
  response: shape({ success: flag, sample }),
} as const;

export const updateSampleInfo = defineCall({
  ...change,
  path: 'samples/update-sample-info',
  summary:
    "Changes a sample's analysis, material, depth and sampling date, until the laboratory receives it",
  request: alsoSpelt(
    shape({
      sampleId: id,
      tracingstatus: optional(choice(ANALYSIS_TYPES)),
      sampleType: optional(choice(SAMPLE_TYPES)),
      vegetableType: optional(choice(PLANT_PARTS)),
      /** Only for a finished sample. */
      dateTaken: optional(instant),
      /** In centimetres, as when it is finished. */
      depth: optional(number(0, 500)),
      depthTop: optional(number(0, 500)),
      base: baseOf(sample, [
        'depth',
        'depthTop',
        'tracingStatus',
        'sampleType',
        'vegetableType',
        'dateTaken',
        'package',
      ]),
    }),
    { tracingstatus: ['tracingStatus'] },
  ),
});

export const setSamplePackage = defineCall({
  ...change,
  path: 'samples/set-package',
  summary:
    "Sets or clears a sample's package, and so its laboratory, until it is sent. One for plant tissue makes soil into soil and plant",
  request: alsoSpelt(shape({ sampleId: id, pckageId: optional(id) }), { pckageId: ['packageId'] }),
});

export const getSamplePackage = defineCall({
  method: 'POST',
  path: 'samples/sample-package',
  summary: "A sample's package, or null",
  access: 'signedIn',
  effect: 'read',
  topics: ['samples'],
  request: alsoSpelt(shape({ sampleId: id }), { sampleId: ['id', '_id', 'sample'] }),
  response: shape({ package: nullable(analysisPackage) }),
});

export const cancelSample = defineCall({
  ...change,
  path: 'samples/cancel',
  summary: 'Cancels a sample that has not been sent. Its kit stays used',
  request: shape({ sampleId: id, reason: text(500) }),
});
