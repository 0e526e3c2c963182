import { ORGANISM_TYPES, RESULT_STAGES } from '../domain/results';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  flag,
  id,
  list,
  notes,
  nullable,
  optional,
  page,
  search,
  shape,
  text,
  type TypeOf,
} from './kit';
import { enteredMicrobiology, enteredSoilTests, measurement } from './measurement';
import { sample } from './sample';

export const QUEUE_STAGES = ['expected', 'measure', 'valuation', 'done'] as const;
export type QueueStage = (typeof QUEUE_STAGES)[number];

export const listLabQueue = defineCall({
  method: 'POST',
  path: 'lab/queue',
  summary: "The laboratory's samples at one stage, the longest waiting first, from page 0",
  access: 'labWork',
  effect: 'read',
  topics: ['samples'],
  request: shape({ stage: choice(QUEUE_STAGES), search, page }),
  response: shape({ samples: list(sample) }),
});

export const countLabQueue = defineCall({
  method: 'GET',
  path: 'lab/queue-counts',
  summary: 'How many samples are at each stage',
  access: 'labWork',
  effect: 'read',
  topics: ['samples'],
  request: shape({}),
  response: shape({
    expected: anyNumber,
    measure: anyNumber,
    valuation: anyNumber,
    done: anyNumber,
  }),
});

export const receiveKit = defineCall({
  method: 'POST',
  path: 'lab/receive',
  summary: 'Receives the sample in a kit and gives it an analysis folio',
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape({ code: text(500) }),
  response: shape({ sample }),
});

export const getWorksheet = defineCall({
  method: 'GET',
  path: 'lab/worksheet/{sampleId}',
  summary: 'A sample with the values entered so far, published or not',
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results'],
  request: shape({ sampleId: id }),
  response: shape({ sample, measurement: nullable(measurement), measurementIsDraft: flag }),
});

export const saveMeasurement = defineCall({
  method: 'POST',
  path: 'lab/save-measure',
  summary: "Replaces a sample's draft measurement. Nobody outside the laboratory sees a draft",
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape({
    sampleId: id,
    pCTests: optional(enteredSoilTests),
    microbiological: optional(enteredMicrobiology),
    comment: notes,
  }),
  response: shape({ sample }),
});

export const publishResult = defineCall({
  method: 'POST',
  path: 'lab/publish',
  summary: "Publishes the draft of one stage of a sample's result",
  access: 'manageLab',
  effect: 'write',
  topics: ['samples', 'results', 'areas'],
  request: shape({ sampleId: id, stage: choice(RESULT_STAGES) }),
  response: shape({ sample }),
});

export const organism = shape({
  _id: id,
  name: anyText,
  moType: choice(ORGANISM_TYPES),
  isThreat: flag,
  harm: anyText,
  unit: anyText,
  low: nullable(anyNumber),
  high: nullable(anyNumber),
});
export type Organism = TypeOf<typeof organism>;

export const listOrganisms = defineCall({
  method: 'GET',
  path: 'lab/organisms',
  summary: "The laboratory's catalogue of organisms, with its ranges",
  access: 'labWork',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({}),
  response: shape({ organisms: list(organism) }),
});
