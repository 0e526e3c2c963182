import { LOG_SUBJECTS, LOG_TYPES, MAX_LOG_PHOTOS } from '../../domain/logbook';
import {
  accepting,
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  fileRef,
  flag,
  id,
  instant,
  isRecord,
  link,
  list,
  nullable,
  number,
  optional,
  page,
  point,
  shape,
  text,
  type TypeOf,
} from '../toolkit';
import { appliedFields, enteredApplied } from './applications';

const logEdit = shape({
  by: anyText,
  at: instant,
  before: nullable(
    shape({
      subject: choice(LOG_SUBJECTS),
      date: day,
      description: anyText,
      areaName: nullable(anyText),
      photoCount: anyNumber,
      applied: optional(shape(appliedFields)),
    }),
  ),
});

export const logEntry = shape({
  _id: id,
  type: choice(LOG_TYPES),
  subject: choice(LOG_SUBJECTS),
  date: day,
  description: anyText,
  /** For an application that names its product. */
  applied: optional(shape(appliedFields)),
  photographicEvidence: list(
    shape({ img: link, urlImg: anyText, location: nullable(point), date: nullable(instant) }),
  ),
  soilArea: nullable(id),
  areaName: nullable(anyText),
  organizationId: id,
  author: shape({ _id: id, name: anyText }),
  /** Who has changed it since, oldest first, and what it said before each change. */
  edits: optional(list(logEdit)),
  revision: anyNumber,
});
export type LogEntry = TypeOf<typeof logEntry>;

const evidence = accepting(
  shape({ img: fileRef, location: optional(point), date: optional(instant) }),
  (value) => (typeof value === 'string' ? { img: value } : value),
);

/** An area's id, or the area itself. */
const areaReference = accepting(id, (value) => (isRecord(value) ? value._id : value));

const content = {
  subject: choice(LOG_SUBJECTS),
  date: optional(day),
  description: text(5000),
  /** Kept where the subject is an application. */
  applied: optional(enteredApplied),
  photographicEvidence: optional(list(evidence, { max: MAX_LOG_PHOTOS })),
};

const read = { access: 'viewFarm', effect: 'read', topics: ['logbook'] } as const;
const write = {
  method: 'POST',
  access: 'writeLogbook',
  effect: 'write',
  topics: ['logbook'],
} as const;
const entries = shape({ logBooks: list(logEntry) });
const oneEntry = shape({ logBook: logEntry });

export const listAreaLog = defineCall({
  ...read,
  method: 'GET',
  path: 'logbook/get-log-books-by/area/{areaId}/{page}',
  summary: "An area's logbook entries, newest first, from page 0",
  request: shape({ areaId: id, page, type: optional(choice(LOG_TYPES)) }),
  response: entries,
});

export const listClientLog = defineCall({
  ...read,
  method: 'POST',
  path: 'logbook/get-log-books-by-clieht',
  summary:
    "An organisation's entries from page 0: all for CLIENT, those as a prospect for PROSPECT",
  request: shape({ client: id, page, type: optional(choice(LOG_TYPES)) }),
  response: entries,
});

export const listProspectLog = defineCall({
  ...read,
  method: 'GET',
  path: 'logbook/get-log-books-by/prospect/{id}',
  summary: "A prospect's entries: all of them, or one page when `page` is given",
  request: shape({ id, page }),
  response: entries,
});

export const getLogEntry = defineCall({
  ...read,
  method: 'GET',
  path: 'logbook/{id}',
  summary: 'One logbook entry',
  request: shape({ id }),
  response: oneEntry,
});

export const createLogEntry = defineCall({
  ...write,
  path: 'logbook/create-loogbook-client',
  summary: "Adds an entry. Its organisation is the one named, else its area's, else the caller's",
  queueable: true,
  request: shape({
    ...content,
    _id: optional(id),
    soilArea: optional(areaReference),
    organizationId: optional(id),
    client: optional(id),
    type: optional(choice(LOG_TYPES)),
  }),
  response: oneEntry,
});

export const updateLogEntry = defineCall({
  ...write,
  path: 'logbook/update-loogbook',
  summary: 'Changes an entry, which must then have a photo. Fields left out stay as they are',
  queueable: true,
  request: shape({
    ...content,
    _id: id,
    soilArea: optional(areaReference),
    /** Takes the entry off its area, which leaving `soilArea` out does not. */
    withoutArea: optional(flag),
    /** The revision that was edited. With it, a change made meanwhile is not overwritten. */
    revision: optional(number(1, 1_000_000, { whole: true })),
  }),
  response: oneEntry,
});

export const deleteLogEntry = defineCall({
  ...write,
  path: 'logbook/delete',
  summary: "Deletes an entry: one's own, or any for those who do field work",
  request: shape({ id }),
  response: shape({}),
});
