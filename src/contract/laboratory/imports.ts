import { IMPORT_LIMITS } from '../../domain/imports';
import { RESULT_STAGES } from '../../domain/results';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  flag,
  hasRepeats,
  id,
  list,
  notes,
  nullable,
  optional,
  shape,
  text,
  withRule,
  type Of,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { enteredDepth, entry, MAX_READINGS } from '../results/entry';
import { enteredMicrobiology, enteredSoilTests } from '../results/measurement';
import { depth, reading } from '../results/reading';
import { enteredValuationFields, valuation } from '../results/valuation';

/** Each role's column or question's answer, and which organism each assay is for. '' is none. */
export const sheetMapping = shape({
  signature: text(40),
  columns: list(shape({ role: text(200), column: text(220, { min: 0 }) }), { max: 2000 }),
  assays: list(shape({ assay: text(200, { min: 0 }), organism: text(200, { min: 0 }) }), {
    max: 2000,
  }),
});
export type SheetMapping = TypeOf<typeof sheetMapping>;

/** Only an administrator, who belongs to no laboratory, needs to name one. */
const laboratoryId = optional(id);

export const openSampleFields = {
  _id: id,
  stage: choice(RESULT_STAGES),
  kit: anyText,
  name: anyText,
  client: anyText,
  folio: anyText,
  depth,
  isPlant: flag,
  packageId: nullable(id),
  hasDraft: flag,
};

export const prepareResultImport = defineCall({
  method: 'GET',
  path: 'lab/import-setup',
  summary:
    "A laboratory's samples that can take results now, and the column mappings that it has used",
  access: 'labWork',
  effect: 'read',
  topics: ['samples', 'results'],
  request: shape({ laboratoryId }),
  response: shape({
    samples: list(shape(openSampleFields)),
    /** The tests that each of their packages orders. With none, it orders them all. */
    packages: list(shape({ _id: id, testIds: list(id) })),
    mappings: list(sheetMapping),
  }),
});
export type OpenSample = ReplyOf<typeof prepareResultImport>['samples'][number];

export type ImportSetup = ReplyOf<typeof prepareResultImport>;

export const getImportDrafts = defineCall({
  method: 'POST',
  path: 'lab/import-drafts',
  summary: "What some samples' drafts hold, which an import could replace",
  access: 'labWork',
  effect: 'read',
  topics: ['results'],
  request: shape({
    laboratoryId,
    stage: choice(RESULT_STAGES),
    sampleIds: list(id, { max: IMPORT_LIMITS.savedSamples }),
  }),
  response: shape({
    drafts: list(
      shape({
        sampleId: id,
        readings: list(reading),
        texture: anyText,
        comment: anyText,
        valuation: nullable(valuation),
      }),
    ),
  }),
});
export type ImportDraft = ReplyOf<typeof getImportDrafts>['drafts'][number];

const oneEach = <T extends { sampleId: string }>(item: Of<T>): Of<T[] | undefined> =>
  optional(list(item, { max: IMPORT_LIMITS.savedSamples }));

const importedMeasurement = shape({
  sampleId: id,
  readings: optional(list(entry, { max: MAX_READINGS })),
  texture: optional(text(100)),
  depth: enteredDepth,
  pCTests: optional(enteredSoilTests),
  microbiological: optional(enteredMicrobiology),
  comment: notes,
});
export type ImportedMeasurement = TypeOf<typeof importedMeasurement>;

const importedValuation = shape({ sampleId: id, ...enteredValuationFields });
export type ImportedValuation = TypeOf<typeof importedValuation>;

const repeatIn = (entries?: { sampleId: string }[]): 'repeated' | undefined =>
  hasRepeats(entries?.map(({ sampleId }) => sampleId)) ? 'repeated' : undefined;

export const importResults = defineCall({
  method: 'POST',
  path: 'lab/import-results',
  summary: "Adds values to many samples' drafts, all or none. What a draft has besides is kept",
  access: 'labWork',
  effect: 'write',
  topics: ['samples', 'results'],
  bulk: true,
  request: withRule(
    shape({
      laboratoryId,
      measurements: oneEach(importedMeasurement),
      valuations: oneEach(importedValuation),
      /** To be remembered for the next file with the same headers. */
      mapping: optional(sheetMapping),
    }),
    (input) => ({
      measurements: repeatIn(input.measurements),
      valuations: repeatIn(input.valuations),
    }),
  ),
  response: shape({ saved: anyNumber }),
});
