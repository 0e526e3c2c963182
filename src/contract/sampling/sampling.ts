import { BRAND } from '../../domain/brand';
import {
  ANALYSIS_TYPES,
  FIELD_SAMPLE_TYPES,
  MAX_SUBSAMPLES,
  PHENOLOGICAL_STAGES,
  PLANT_PARTS,
} from '../../domain/samples';
import {
  choice,
  defineCall,
  fileRef,
  flag,
  id,
  instant,
  latitude,
  list,
  longitude,
  notes,
  number,
  optional,
  shape,
  text,
  withRule,
} from '../toolkit';
import { sample } from './sample';

export const PACKAGE_FIELD = `package${BRAND}` as const;

export const startSampling = defineCall({
  method: 'POST',
  path: 'samples/start',
  summary: "Starts a sample in an area, or takes up the caller's open one or a round due soon",
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['samples', 'areas'],
  request: shape({
    _id: optional(id),
    areaId: id,
    /** The planned round to take up, however far off it is. */
    sampleId: optional(id),
    startDate: optional(instant),
  }),
  response: shape({ sample }),
});

export const discardSampling = defineCall({
  method: 'POST',
  path: 'samples/discard',
  summary: "Cancels the caller's sample in progress in an area. A planned round is planned again",
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['samples', 'areas'],
  request: shape({ areaId: id, reason: text(500) }),
  response: shape({ discarded: flag }),
});

const takenSubsample = shape({
  /** A subsample without both coordinates is skipped. */
  lat: optional(latitude),
  lng: optional(longitude),
  accuracy: optional(number(0, 1_000_000)),
  date: optional(instant),
  description: notes,
  symptoms: optional(list(text(100), { max: 50 })),
  subSamplePhoto: optional(fileRef),
});

const finishedSample = shape({
  /** The kit code. Any text passes here, because a bad code has its own numeric outcome. */
  folio: text(500, { min: 0 }),
  areaId: id,
  /** The open sample to finish. Without it, one is taken up or made, with `_id` if given. */
  sampleId: optional(id),
  _id: optional(id),
  client: optional(id),
  /** The cycle that it was taken under, if a later one may have been opened since. */
  cropCycleId: optional(id),
  qr: optional(fileRef),
  dateTaken: instant,
  endDate: optional(instant),
  description: notes,
  tracingStatus: choice(ANALYSIS_TYPES),
  sampleType: optional(choice(FIELD_SAMPLE_TYPES)),
  vegetableType: optional(choice(PLANT_PARTS)),
  phenologicalStage: choice(PHENOLOGICAL_STAGES),
  [PACKAGE_FIELD]: optional(id),
  isSickPlot: optional(flag),
  /** The bottom of its depth, in centimetres. With no `depthTop`, it starts at the surface. */
  depth: optional(number(0, 500)),
  depthTop: optional(number(0, 500)),
  subsamples: list(takenSubsample, { max: MAX_SUBSAMPLES }),
});

export const finishSampling = defineCall({
  method: 'POST',
  path: 'soilAreas/finish-sampling-v2',
  summary: 'Finishes a sample: claims its kit and records its points, all or nothing',
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['samples', 'areas', 'kits'],
  codes: { done: 3, refused: { kit_used: 1, kit_invalid: 2, sample_finished: 4 } },
  request: withRule(finishedSample, ({ sampleType, vegetableType }) => ({
    vegetableType: sampleType === 'MAS_VEGETABLE' && !vegetableType ? 'required' : undefined,
  })),
  response: shape({ sample }),
});
