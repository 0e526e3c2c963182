import { DOUBTS } from '../../domain/readings/doubts';
import { RESULT_STAGES } from '../../domain/results';
import { entry, MAX_READINGS } from '../results/entry';
import { testFields } from '../results/reading';
import { folio } from '../sampling/sample';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  hasRepeats,
  id,
  list,
  optional,
  shape,
  withRule,
  type ReplyOf,
} from '../toolkit';
import { laboratoryId } from './catalogue';
import { MAX_BATCH, savesSeen } from './laboratory';
import { hold } from './run';

export const getBatch = defineCall({
  method: 'GET',
  path: 'lab/batch',
  summary: 'The unpublished measurements of a run, a folio, a day of reception or the laboratory',
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results', 'catalogue'],
  request: shape({ laboratoryId, runId: optional(id), folio: optional(folio), day: optional(day) }),
  response: shape({
    columns: list(shape(testFields)),
    /** Those with exceptions first. */
    rows: list(
      shape({
        sampleId: id,
        name: anyText,
        client: anyText,
        kit: anyText,
        folio: anyText,
        revision: anyNumber,
        saves: anyNumber,
        /** For each column: `6.20`, `<100`, `ND`, `+`, `Cq 24.5`, `?` if inconclusive, or nothing. */
        cells: list(anyText),
        /** `before` is the area's previous value, for a large change. */
        doubts: list(shape({ column: anyNumber, kind: choice(DOUBTS), before: anyText })),
        holds: list(shape({ column: anyNumber, hold })),
        hasValues: flag,
        /** The laboratory needs a second person, and the caller has entered some of these. */
        isOwn: flag,
      }),
    ),
    /** How many more there are than fit. */
    more: anyNumber,
  }),
});
export type Batch = ReplyOf<typeof getBatch>;
export type BatchRow = Batch['rows'][number];

const eachOnce = ({ samples }: { samples: { sampleId: string }[] }) => ({
  samples: hasRepeats(samples.map(({ sampleId }) => sampleId)) ? ('repeated' as const) : undefined,
});

export const saveBatch = defineCall({
  method: 'POST',
  path: 'lab/save-batch',
  summary: "Sets or removes single readings in many samples' drafts, all or none",
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  bulk: true,
  request: withRule(
    shape({
      samples: list(
        shape({
          sampleId: id,
          saves: savesSeen,
          readings: list(entry, { max: MAX_READINGS }),
          removed: optional(list(shape(testFields), { max: MAX_READINGS })),
        }),
        { min: 1, max: MAX_BATCH },
      ),
    }),
    eachOnce,
  ),
  response: shape({ saved: anyNumber }),
});

export const HELD_REASONS = [
  'wrong_status',
  'edit_conflict',
  'nothing_to_publish',
  'flagged',
  'own_entry',
] as const;
export type HeldReason = (typeof HELD_REASONS)[number];

export const publishBatch = defineCall({
  method: 'POST',
  path: 'lab/publish-batch',
  summary: 'Publishes the drafts that can be published, and gives the reason for each of the rest',
  access: 'manageLab',
  effect: 'write',
  topics: ['samples', 'results', 'areas'],
  bulk: true,
  request: withRule(
    shape({
      /** `measure` unless it is given. */
      stage: optional(choice(RESULT_STAGES)),
      samples: list(shape({ sampleId: id, saves: savesSeen }), { max: MAX_BATCH }),
      /** Another call goes on with this batch, so farms are not told yet. The last may be empty. */
      hasMore: optional(flag),
    }),
    eachOnce,
  ),
  response: shape({
    published: list(id),
    held: list(shape({ sampleId: id, reason: choice(HELD_REASONS) })),
  }),
});
