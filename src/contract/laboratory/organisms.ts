/** The catalogue as organisms and three soil ranges. They are views of the laboratory's tests. */
import { ORGANISM_TYPES } from '../../domain/readings/reading';
import { concentration, SOIL_MAXIMA, unit, type SoilField } from '../results/measurement';
import {
  choice,
  defineCall,
  flag,
  id,
  name,
  number,
  optional,
  shape,
  text,
  withRule,
  type Of,
} from '../toolkit';
import {
  catalogueEdit as edit,
  inOrder,
  laboratoryId,
  organism,
  type EnteredRange,
} from './catalogue';

const organismFields = {
  name,
  moType: choice(ORGANISM_TYPES),
  isThreat: flag,
  harm: optional(text(200)),
  unit,
  low: concentration,
  high: concentration,
};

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
  summary: 'Replaces an organism of the catalogue. Published values keep their level',
  request: withRule(shape({ _id: id, ...organismFields }), inOrder),
  response: shape({ organism }),
});

export const archiveOrganism = defineCall({
  ...edit,
  path: 'lab/archive-organism',
  summary: 'Takes an organism off the catalogue. Results that name it stay as they are',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});

function soilRange(field: SoilField): Of<EnteredRange | undefined> {
  const limit = optional(number(0, SOIL_MAXIMA[field]));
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
  }),
  response: shape({ success: flag }),
});
