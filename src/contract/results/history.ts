import { LEVELS } from '../../domain/readings/reading';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  instant,
  list,
  name,
  nullable,
  optional,
  point,
  shape,
  text,
  withRule,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { asWritten, enteredDepth, entryFields, MAX_READINGS } from './entry';

/** A longer file is sent in several calls with one `importId`. */
export const MAX_HISTORY_VALUES = 50_000;

const historyValue = asWritten(
  shape({ ...entryFields, level: optional(choice(LEVELS)), isThreat: optional(flag) }),
);

const historyRow = shape({
  areaId: id,
  date: day,
  location: optional(point),
  depth: enteredDepth,
  values: list(historyValue, { min: 1, max: MAX_READINGS }),
});
export type HistoryRow = TypeOf<typeof historyRow>;

const historyFields = { client: id, rows: list(historyRow, { min: 1, max: MAX_HISTORY_VALUES }) };

function withinLimit({ rows }: { rows: HistoryRow[] }) {
  const count = rows.reduce((sum, { values }) => sum + values.length, 0);
  const max = MAX_HISTORY_VALUES;
  return { rows: count > max ? ({ reason: 'too_many', max } as const) : undefined };
}

/** What the user answered about a file's columns and fields, for the next file with the same headers. */
const historyLayout = shape({
  signature: text(40),
  answers: list(shape({ about: text(300), answer: text(300, { min: 0 }) }), { max: 5000 }),
});
export type HistoryLayout = TypeOf<typeof historyLayout>;

const tallyFields = {
  /** The readings that are new. */
  count: anyNumber,
  /** Those that are there already, which are not added again. */
  repeated: anyNumber,
  /** Of the new ones, those for a test, place and day that already has another value. */
  differing: anyNumber,
};

const fieldWork = { method: 'POST', access: 'fieldWork', topics: ['results'] } as const;

export const previewHistory = defineCall({
  ...fieldWork,
  path: 'results/preview-history',
  summary: 'Counts what importing these rows would add, and stores nothing',
  effect: 'read',
  bulk: true,
  request: withRule(shape(historyFields), withinLimit),
  response: shape(tallyFields),
});

export const importHistory = defineCall({
  ...fieldWork,
  path: 'results/import-history',
  summary:
    "Adds past results from any laboratory to a client's areas. Keep an area's rows of one day in one call",
  effect: 'write',
  bulk: true,
  request: withRule(
    // An `importId` that an earlier call used or returned goes on with that import.
    shape({
      ...historyFields,
      source: name,
      importId: optional(id),
      layout: optional(historyLayout),
    }),
    withinLimit,
  ),
  response: shape({ importId: id, ...tallyFields }),
});

export const listHistoryImports = defineCall({
  ...fieldWork,
  path: 'results/history-imports',
  summary: "A client's imports of history that hold readings, newest first",
  effect: 'read',
  request: shape({ client: id }),
  response: shape({
    imports: list(
      shape({
        _id: id,
        source: anyText,
        createdAt: instant,
        createdBy: nullable(anyText),
        count: anyNumber,
        areas: anyNumber,
        from: day,
        to: day,
      }),
    ),
    /** The newest for each signature: this client's, or else another's that the caller may see. */
    layouts: list(historyLayout),
  }),
});
export type HistoryImport = ReplyOf<typeof listHistoryImports>['imports'][number];

export const removeHistoryImport = defineCall({
  ...fieldWork,
  path: 'results/remove-history',
  summary: 'Takes an import back. A reading that a later import also held stays, under that one',
  effect: 'write',
  request: shape({ importId: id }),
  response: shape({ count: anyNumber }),
});
