import { ORGANISM_TYPES, SOIL_TEST_LIMITS, SOIL_TESTS, type SoilTest } from '../../domain/results';
import {
  anyNumber,
  anyText,
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  list,
  name,
  nullable,
  number,
  optional,
  shape,
  text,
  withRule,
  type FaultReason,
  type Of,
  type TypeOf,
} from '../toolkit';
import { concentration, unit } from '../results/measurement';

const rangeFields = { low: nullable(anyNumber), high: nullable(anyNumber) };

const soilRanges = list(shape({ test: choice(SOIL_TESTS), ...rangeFields }));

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

interface EnteredRange {
  low?: number;
  high?: number;
}

function inOrder({ low, high }: EnteredRange): Record<string, FaultReason> {
  return low !== undefined && high !== undefined && high < low ? { high: 'below_low' } : {};
}

/** Only an administrator, who belongs to no laboratory, needs to name one. */
const laboratoryId = optional(id);

export const getLabCatalogue = defineCall({
  method: 'GET',
  path: 'lab/catalogue',
  summary:
    "A laboratory's organisms and ranges. With no id, those of the first that the caller sees",
  access: 'labWork',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({ laboratoryId }),
  response: shape({
    laboratories: list(shape({ _id: id, name: anyText })),
    laboratoryId: nullable(id),
    organisms: list(organism),
    soilRanges,
  }),
});

const organismFields = {
  name,
  moType: choice(ORGANISM_TYPES),
  isThreat: flag,
  harm: optional(text(200)),
  unit,
  low: concentration,
  high: concentration,
};

const edit = {
  method: 'POST',
  access: 'manageLab',
  effect: 'write',
  topics: ['catalogue'],
} as const;

export const createOrganism = defineCall({
  ...edit,
  path: 'lab/create-organism',
  summary: "Adds an organism to a laboratory's catalogue",
  request: withRule(shape({ _id: optional(id), laboratoryId, ...organismFields }), inOrder),
  response: shape({ organism }),
});

export const updateOrganism = defineCall({
  ...edit,
  path: 'lab/update-organism',
  summary: 'Replaces an organism of the catalogue. Values already entered keep their level',
  request: withRule(
    shape({
      _id: id,
      ...organismFields,
      base: baseOf(organism, ['name', 'moType', 'isThreat', 'harm', 'unit', 'low', 'high']),
    }),
    inOrder,
  ),
  response: shape({ organism }),
});

export const archiveOrganism = defineCall({
  ...edit,
  path: 'lab/archive-organism',
  summary: 'Takes an organism off the catalogue. Results that name it stay as they are',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});

function soilRange(test: SoilTest): Of<EnteredRange | undefined> {
  const limit = optional(number(SOIL_TEST_LIMITS[test].min, SOIL_TEST_LIMITS[test].max));
  return optional(withRule(shape({ low: limit, high: limit }), inOrder));
}

export const saveSoilRanges = defineCall({
  ...edit,
  path: 'lab/save-soil-ranges',
  summary: "Sets a laboratory's range for each soil test that is given",
  request: shape({
    laboratoryId,
    ph: soilRange('ph'),
    organicMaterial: soilRange('organicMaterial'),
    labileCarbon: soilRange('labileCarbon'),
    base: optional(shape({ soilRanges })),
  }),
  response: shape({ success: flag, soilRanges }),
});
