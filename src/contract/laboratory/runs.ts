import { DECISIONS } from '../../domain/runs/flags';
import { MAX_TARGETS, MAX_WELLS } from '../../domain/runs/wells';
import {
  anyNumber,
  anyText,
  baseRevision,
  choice,
  defineCall,
  fileRef,
  flag,
  id,
  instant,
  list,
  name,
  nullable,
  optional,
  page,
  shape,
  text,
  upload,
  withRule,
  type ReplyOf,
} from '../toolkit';
import { laboratoryId } from './catalogue';
import { openSampleFields, sheetMapping } from './imports';
import { MAX_BATCH, reason } from './laboratory';
import {
  assayName,
  curveFields,
  memberFields,
  plannedWellFields,
  plateSize,
  position,
  preparation,
  run,
  runLimits,
  targetChoice,
  wells,
} from './run';

const reading = { method: 'GET', access: 'labWork', effect: 'read', topics: ['results'] } as const;
const writing = {
  method: 'POST',
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
} as const;

const members = list(shape(memberFields), { max: 384 });
const targets = list(targetChoice, { max: MAX_TARGETS });
const edited = { runId: id, revision: baseRevision };
const saved = shape({ runId: id });

export const listRuns = defineCall({
  ...reading,
  path: 'lab/runs',
  summary: "A laboratory's runs, newest first, from page 0",
  request: shape({ laboratoryId, page }),
  response: shape({
    runs: list(
      shape({
        _id: id,
        name: anyText,
        createdAt: instant,
        importedAt: nullable(instant),
        tests: list(anyText),
        samples: anyNumber,
        /** How many of its readings have a flag that nobody has decided on. */
        flagged: anyNumber,
      }),
    ),
  }),
});
export type RunSummary = ReplyOf<typeof listRuns>['runs'][number];

export const getRun = defineCall({
  ...reading,
  path: 'lab/run/{runId}',
  summary: 'A run with its wells, curves, flags and results',
  request: shape({ runId: id }),
  response: shape({ run }),
});

export const prepareRun = defineCall({
  ...reading,
  path: 'lab/run-setup',
  summary: 'What planning or importing a run starts from',
  topics: ['samples', 'results', 'catalogue'],
  request: shape({ laboratoryId }),
  response: shape({
    /** Those that can take a measurement or wait for a retest, the longest waiting first. */
    samples: list(
      shape({
        ...openSampleFields,
        /** The ids of the tests that were ordered. None if nothing was specified. */
        ordered: list(id),
        /** The organisms that it is on a layout for, or has a value of. */
        covered: list(anyText),
        retests: list(anyText),
      }),
    ),
    /** The runs that wait for their files. */
    layouts: list(
      shape({
        _id: id,
        name: anyText,
        size: plateSize,
        wells: list(shape(plannedWellFields)),
        members: list(shape(memberFields)),
        preparation: nullable(preparation),
      }),
    ),
    /** That of the last run that had one. */
    preparation: nullable(preparation),
    limits: runLimits,
    keptCurves: list(shape({ test: anyText, run: anyText, keptAt: instant, ...curveFields })),
  }),
});
export type RunSetup = ReplyOf<typeof prepareRun>;

export const planRun = defineCall({
  ...writing,
  path: 'lab/plan-run',
  summary: "Saves a plate's layout. Each well's target is an organism of the catalogue",
  request: shape({
    _id: optional(id),
    laboratoryId,
    name,
    size: plateSize,
    wells: list(shape(plannedWellFields), { min: 1, max: MAX_WELLS }),
    members,
    preparation: optional(preparation),
  }),
  response: saved,
});

export const uploadRunFile = defineCall({
  ...writing,
  path: 'lab/upload-run-file',
  summary: "Stores an instrument's file as it is, for `lab/import-run` to keep with its run",
  multipart: true,
  topics: [],
  request: shape({ name: text(255), file: upload }),
  response: shape({ file: anyText }),
});

export const importRun = defineCall({
  ...writing,
  path: 'lab/import-run',
  summary: "Makes a run of an instrument's wells, and adds its readings and flags to the drafts",
  bulk: true,
  request: shape({
    laboratoryId,
    /** The layout that it was run from. */
    runId: optional(id),
    name,
    file: optional(fileRef),
    wells,
    targets,
    /** A layout has its own. */
    members: optional(members),
    /** With none, readings get a Cq and no amount. */
    preparation: optional(preparation),
    mapping: optional(sheetMapping),
  }),
  response: saved,
});

export const updateRun = defineCall({
  ...writing,
  path: 'lab/update-run',
  summary: "Replaces a run's name, samples and preparation. Its drafts follow",
  request: shape({ ...edited, name, members, preparation: optional(preparation) }),
  response: saved,
});

export const leaveOutWells = defineCall({
  ...writing,
  path: 'lab/leave-out-wells',
  summary: 'Leaves wells out of a run, or with `restore` takes them in again. Its drafts follow',
  access: 'manageLab',
  request: shape({
    ...edited,
    wells: list(shape({ position, target: assayName }), { min: 1, max: MAX_WELLS }),
    reason,
    restore: optional(flag),
  }),
  response: saved,
});

export const keepCurve = defineCall({
  ...writing,
  path: 'lab/keep-curve',
  summary: "Keeps a target's standard curve for later runs that have no standards",
  access: 'manageLab',
  topics: ['catalogue'],
  request: shape({ runId: id, target: assayName }),
  response: saved,
});

export const discardRun = defineCall({
  ...writing,
  path: 'lab/discard-run',
  summary: 'Deletes a run on which nothing published rests, and takes its readings out of drafts',
  request: shape({ runId: id, reason: optional(reason) }),
  response: shape({ success: flag }),
});

export const decideReadings = defineCall({
  ...writing,
  path: 'lab/decide-readings',
  summary: "Accepts a run's flagged readings of one organism with a reason, or has them retested",
  access: 'manageLab',
  request: withRule(
    shape({
      ...edited,
      test: name,
      sampleIds: list(id, { min: 1, max: MAX_BATCH }),
      decision: choice(DECISIONS),
      reason: optional(reason),
    }),
    (input) => ({
      reason: input.decision === 'accepted' && !input.reason ? 'required' : undefined,
    }),
  ),
  response: shape({ count: anyNumber }),
});
