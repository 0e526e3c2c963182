import { RESULT_STAGES } from '../../domain/results';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  id,
  instant,
  list,
  notes,
  nullable,
  number,
  optional,
  page,
  search,
  shape,
  text,
  type ObjectOf,
  type ReplyOf,
} from '../toolkit';
import { labTest, organism } from './catalogue';
import { hold } from './run';
import { enteredMicrobiology, enteredSoilTests, measurementFields } from '../results/measurement';
import { enteredDepth, entry, MAX_READINGS } from '../results/entry';
import { reading } from '../results/reading';
import { sample } from '../sampling/sample';
import { enteredValuationFields, valuationFields } from '../results/valuation';

/** The most samples that are reviewed, saved or published at once. */
export const MAX_BATCH = 1000;

export const QUEUE_STAGES = ['expected', 'measure', 'valuation', 'correction', 'done'] as const;
export type QueueStage = (typeof QUEUE_STAGES)[number];

export const listLabQueue = defineCall({
  method: 'POST',
  path: 'lab/queue',
  summary:
    "The laboratory's samples at one stage or at all, the longest waiting first, from page 0",
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results'],
  request: shape({ stage: optional(choice(QUEUE_STAGES)), search, page }),
  response: shape({
    samples: list(sample),
    /** The ids of those that are past their promised time, and of those that a flag holds. */
    late: list(id),
    held: list(id),
  }),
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
    correction: anyNumber,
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

export const reason = text(1000);

export const rejectSample = defineCall({
  method: 'POST',
  path: 'lab/reject',
  summary: 'Rejects a sample that has no published result, and marks its area as not valid',
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results', 'areas'],
  request: shape({ sampleId: id, reason }),
  response: shape({ sample }),
});

/** A revision is a draft while `publishedAt` is null, and a correction from number 2 on. */
const revisionFields = {
  revision: anyNumber,
  saves: anyNumber,
  correctionReason: anyText,
  publishedAt: nullable(instant),
};
export type RevisionState = ObjectOf<typeof revisionFields>;

export const getWorksheet = defineCall({
  method: 'GET',
  path: 'lab/worksheet/{sampleId}',
  summary: "A sample with its newest values, published or not, and its laboratory's tests",
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results', 'catalogue'],
  request: shape({ sampleId: id }),
  response: shape({
    sample,
    tests: list(labTest),
    /** The ids of the tests that its package orders. With none, those that suit its material. */
    orderedTests: list(id),
    organisms: list(organism),
    holds: list(hold),
    /** The one after it in its tab of the queue, or the first there. */
    nextSampleId: nullable(id),
    measurement: nullable(
      shape({
        readings: list(reading),
        /** What it is, or would be, published with in place of the readings that wait for a retest. */
        pending: list(reading),
        texture: anyText,
        ...measurementFields,
        ...revisionFields,
      }),
    ),
    valuation: nullable(shape({ ...valuationFields, ...revisionFields })),
  }),
});
export type WorksheetData = ReplyOf<typeof getWorksheet>;

/** The worksheet's `saves` as it was read, or 0 before any. If it has moved on, the call is refused. */
export const savesSeen = optional(number(0, 2_000_000_000, { whole: true }));
const savedDraft = shape({ sample, saves: anyNumber });

export const saveReadings = defineCall({
  method: 'POST',
  path: 'lab/save-readings',
  summary: "Replaces a sample's draft measurement. Nobody outside the laboratory sees a draft",
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape({
    sampleId: id,
    readings: list(entry, { max: MAX_READINGS }),
    texture: optional(text(100)),
    comment: notes,
    /** Corrects the sample's depth. */
    depth: enteredDepth,
    saves: savesSeen,
  }),
  response: savedDraft,
});

export const saveMeasurement = defineCall({
  method: 'POST',
  path: 'lab/save-measure',
  summary: "Replaces a draft's organisms, texture and three soil tests, shaped as in the results",
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape({
    sampleId: id,
    pCTests: optional(enteredSoilTests),
    microbiological: optional(enteredMicrobiology),
    comment: notes,
    saves: savesSeen,
  }),
  response: savedDraft,
});

export const saveValuation = defineCall({
  method: 'POST',
  path: 'lab/save-valuation',
  summary: "Replaces a measured initial sample's draft valuation, shaped as in the results",
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape({ sampleId: id, ...enteredValuationFields, saves: savesSeen }),
  response: savedDraft,
});

const stageFields = { sampleId: id, stage: choice(RESULT_STAGES) };

export const publishResult = defineCall({
  method: 'POST',
  path: 'lab/publish',
  summary: "Publishes the draft of one stage of a sample's result",
  access: 'manageLab',
  effect: 'write',
  topics: ['samples', 'results', 'areas'],
  request: shape({ ...stageFields, saves: savesSeen }),
  response: shape({ sample }),
});

export const openCorrection = defineCall({
  method: 'POST',
  path: 'lab/correct',
  summary: 'Copies a published stage into a new draft. The old one shows until that is published',
  access: 'manageLab',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape({ ...stageFields, reason }),
  response: shape({ sample }),
});

export const dropCorrection = defineCall({
  method: 'POST',
  path: 'lab/discard-correction',
  summary: 'Discards a correction that has not been published',
  access: 'manageLab',
  effect: 'write',
  topics: ['samples', 'results'],
  request: shape(stageFields),
  response: shape({ sample }),
});
