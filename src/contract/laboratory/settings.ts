import {
  anyNumber,
  anyText,
  baseRevision,
  defineCall,
  defineDownload,
  fileRef,
  flag,
  id,
  instant,
  link,
  list,
  nullable,
  number,
  day,
  optional,
  reportFields,
  revision,
  shape,
  text,
  type ReplyOf,
} from '../toolkit';
import { laboratoryId } from './catalogue';
import { runLimits } from './run';

const days = number(1, 365, { whole: true });

const letterheadFields = {
  name: text(120),
  address: optional(text(300)),
  accreditation: optional(text(200)),
  /** With none, a report is signed by whoever published it. */
  signatory: optional(text(100)),
  signatoryTitle: optional(text(100)),
  /** Printed at the end of every report. */
  note: optional(text(600)),
  logo: optional(fileRef),
};

export const getLabSettings = defineCall({
  method: 'GET',
  path: 'lab/settings',
  summary: "A laboratory's figures for runs, its promised times and its letterhead",
  access: 'labWork',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({ laboratoryId }),
  response: shape({
    laboratoryId: id,
    revision,
    limits: runLimits,
    needsSecondPerson: flag,
    promisedDays: anyNumber,
    packages: list(
      shape({ _id: id, name: anyText, distributor: anyText, promisedDays: nullable(anyNumber) }),
    ),
    /** Its revision is 1 until one is saved. */
    letterhead: shape({
      revision,
      name: anyText,
      address: anyText,
      accreditation: anyText,
      signatory: anyText,
      signatoryTitle: anyText,
      note: anyText,
      logo: nullable(link),
    }),
  }),
});
export type LabSettings = ReplyOf<typeof getLabSettings>;

const managing = {
  method: 'POST',
  access: 'manageLab',
  effect: 'write',
  topics: ['catalogue'],
} as const;

export const saveLabSettings = defineCall({
  ...managing,
  path: 'lab/save-settings',
  summary: 'Replaces the figures that later runs are flagged by, and the promised times',
  topics: ['catalogue', 'samples'],
  request: shape({
    laboratoryId,
    revision: baseRevision,
    limits: runLimits,
    needsSecondPerson: flag,
    promisedDays: days,
    packages: list(shape({ packageId: id, promisedDays: optional(days) }), { max: 2000 }),
  }),
  response: shape({ revision }),
});

export const saveLetterhead = defineCall({
  ...managing,
  path: 'lab/save-letterhead',
  summary: 'Sets the letterhead of what is published from now on. Earlier reports keep theirs',
  request: shape({ laboratoryId, revision: baseRevision, ...letterheadFields }),
  response: shape({ revision }),
});

export const previewLetterhead = defineCall({
  ...managing,
  path: 'lab/preview-letterhead',
  summary: 'A link to a specimen report under a letterhead, which is not saved',
  effect: 'read',
  request: shape({ laboratoryId, ...letterheadFields }),
  response: shape({ url: link }),
});

export const downloadLetterheadPreview = defineDownload({
  path: 'reports/letterhead',
  summary: 'A specimen report under a letterhead',
  contentType: 'application/pdf',
  request: shape({ ...letterheadFields, ...reportFields }),
});

export const getTurnaround = defineCall({
  method: 'GET',
  path: 'lab/turnaround',
  summary: 'The samples that are past their promised time, and the last twelve weeks of work',
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results'],
  request: shape({ laboratoryId }),
  response: shape({
    /** The latest first, and at most 200 of `lateCount`. */
    late: list(
      shape({
        sampleId: id,
        name: anyText,
        client: anyText,
        folio: anyText,
        package: anyText,
        dueAt: instant,
      }),
    ),
    lateCount: anyNumber,
    weeks: list(
      shape({
        /** Its Monday. */
        week: day,
        received: anyNumber,
        /** Measurements that were published for the first time, and those of them that were on time. */
        published: anyNumber,
        onTime: anyNumber,
        medianDays: nullable(anyNumber),
      }),
    ),
  }),
});
export type Turnaround = ReplyOf<typeof getTurnaround>;
