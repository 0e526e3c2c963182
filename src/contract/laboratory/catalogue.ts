import { MATERIALS, ORGANISM_TYPES, TEST_KINDS } from '../../domain/readings/reading';
import { anyAmount } from '../results/entry';
import { SOIL_FIELDS } from '../results/measurement-readings';
import { rangeFields, testFields } from '../results/reading';
import {
  anyText,
  baseRevision,
  choice,
  defineCall,
  flag,
  hasRepeats,
  id,
  list,
  name,
  nullable,
  optional,
  revision,
  shape,
  text,
  withRule,
  type FaultReason,
  type ObjectOf,
  type TypeOf,
} from '../toolkit';

/** A test that a laboratory does. A range is in its unit, and a crop's range comes before its own. */
export const labTest = shape({
  _id: id,
  revision,
  ...testFields,
  ...rangeFields,
  cropRanges: list(shape({ crop: anyText, ...rangeFields })),
});
export type LabTest = TypeOf<typeof labTest>;

export const organism = shape({
  _id: id,
  name: anyText,
  moType: choice(ORGANISM_TYPES),
  isThreat: flag,
  harm: anyText,
  unit: anyText,
  ...rangeFields,
});
export type Organism = TypeOf<typeof organism>;

export interface EnteredRange {
  low?: number;
  high?: number;
}

export function inOrder({ low, high }: EnteredRange): Record<string, FaultReason> {
  return low !== undefined && high !== undefined && high < low ? { high: 'below_low' } : {};
}

/** Only an administrator, who belongs to no laboratory, needs to name one. */
export const laboratoryId = optional(id);

export const getLabCatalogue = defineCall({
  method: 'GET',
  path: 'lab/catalogue',
  summary: "A laboratory's tests and ranges. With no id, those of the first that the caller sees",
  access: 'labWork',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({ laboratoryId }),
  response: shape({
    laboratories: list(shape({ _id: id, name: anyText })),
    laboratoryId: nullable(id),
    tests: list(labTest),
    organisms: list(organism),
    soilRanges: list(shape({ test: choice(SOIL_FIELDS), ...rangeFields })),
  }),
});

export const catalogueEdit = {
  method: 'POST',
  access: 'manageLab',
  effect: 'write',
  topics: ['catalogue'],
} as const;

const enteredRange = { low: anyAmount, high: anyAmount };

const enteredTest = {
  /** A built-in property's code, or a name. */
  test: name,
  kind: choice(TEST_KINDS),
  organismType: optional(choice(ORGANISM_TYPES)),
  harm: optional(text(200)),
  method: optional(text(100)),
  material: optional(choice(MATERIALS)),
  unit: optional(text(30)),
  ...enteredRange,
  cropRanges: optional(
    list(withRule(shape({ crop: text(100), ...enteredRange }), inOrder), { max: 200 }),
  ),
};

function testFaults(test: ObjectOf<typeof enteredTest>): Record<string, FaultReason | undefined> {
  return {
    ...inOrder(test),
    organismType: test.kind !== 'property' && !test.organismType ? 'required' : undefined,
    cropRanges: hasRepeats(test.cropRanges?.map(({ crop }) => crop)) ? 'repeated' : undefined,
  };
}

export const newTest = withRule(shape({ _id: optional(id), ...enteredTest }), testFaults);
export type EnteredTest = TypeOf<typeof newTest>;

export const addLabTests = defineCall({
  ...catalogueEdit,
  path: 'lab/add-tests',
  summary:
    "Adds tests to a laboratory's catalogue, all or none. A test may be there once for each method",
  request: shape({ laboratoryId, tests: list(newTest, { min: 1, max: 200 }) }),
  response: shape({ tests: list(labTest) }),
});

export const updateLabTest = defineCall({
  ...catalogueEdit,
  path: 'lab/update-test',
  summary:
    'Replaces a test of the catalogue. Drafts follow its ranges, and published results do not',
  request: withRule(shape({ _id: id, revision: baseRevision, ...enteredTest }), testFaults),
  response: shape({ test: labTest }),
});

export const archiveLabTest = defineCall({
  ...catalogueEdit,
  path: 'lab/archive-test',
  summary: 'Takes a test off the catalogue. Results that have it stay as they are',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});
