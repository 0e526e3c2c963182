import {
  ANALYSIS_TYPES,
  COMPOSITIONS,
  fieldsNeededBy,
  MAX_REGISTERED_AT_ONCE,
  PLANT_PARTS,
  REGISTERED_TYPES,
} from '../../domain/samples';
import {
  anyNumber,
  choice,
  defineCall,
  fileRef,
  flag,
  id,
  instant,
  list,
  name,
  optional,
  shape,
  text,
  withRule,
} from '../toolkit';
import { sample } from './sample';
import { postalCode } from '../accounts/contact';

const labelledKit = shape({
  /** The kit code. Any text passes here, because a bad code has its own numeric outcome. */
  folio: text(500, { min: 0 }),
  photo: optional(fileRef),
});

const sampleWithoutArea = shape({
  _id: optional(id),
  client: id,
  sampleType: choice(REGISTERED_TYPES),
  fieldName: name,
  tracingStatus: choice(ANALYSIS_TYPES),
  notes: text(5000),
  cropName: optional(name),
  vegetableType: optional(choice(PLANT_PARTS)),
  composition: optional(choice(COMPOSITIONS)),
  brandName: optional(name),
  activeIngredient: optional(name),
  usedFor: optional(text(1000)),
  dateTaken: optional(instant),
  samplePhotos: list(labelledKit, { max: MAX_REGISTERED_AT_ONCE }),
});

const registration = {
  method: 'POST',
  access: 'fieldWork',
  effect: 'write',
  topics: ['samples', 'kits'],
} as const;

export const registerSample = defineCall({
  ...registration,
  path: 'samples/createSimpleSample',
  summary: 'Registers a finished sample without geolocation, one for each kit in `samplePhotos`',
  queueable: true,
  codes: { done: 3, refused: { kit_invalid: 0, kit_used: 1 } },
  request: withRule(sampleWithoutArea, (input) =>
    Object.fromEntries(
      fieldsNeededBy(input.sampleType).map((key) => [key, input[key] ? undefined : 'required']),
    ),
  ),
  response: shape({ sample, samples: list(sample) }),
});

export const registerWithoutAdvisor = defineCall({
  ...registration,
  path: 'samples/createAdvisorSample',
  summary: 'Registers samples that a grower took alone. Each gets a new kit code for its bag',
  codes: { done: 3, refused: {} },
  request: shape({
    client: id,
    postalCode,
    samples: list(shape({ _id: optional(id), name, cropName: name }), {
      min: 1,
      max: MAX_REGISTERED_AT_ONCE,
    }),
  }),
  response: shape({ samples: list(sample) }),
});

export const checkNoAdvisor = defineCall({
  method: 'POST',
  path: 'samples/check-sampler-permission-advisor',
  summary: 'Whether the caller may register samples without an advisor: code 1 if so, else 0',
  access: 'signedIn',
  effect: 'read',
  topics: ['account'],
  request: shape({}),
  response: shape({ code: anyNumber, allowed: flag }),
});
