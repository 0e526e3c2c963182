import {
  AGRO_INPUTS,
  IRRIGATIONS,
  PRACTICES,
  SHADES,
  SOIL_ISSUES,
  YIELD_UNITS,
  type DetectedIssues,
  type InputsOnCrop,
} from '../../domain/crop-cycles';
import {
  accepting,
  anyNumber,
  anyText,
  choice,
  day,
  flag,
  id,
  list,
  nullable,
  optional,
  shape,
  storedPoints,
  text,
  type Fields,
  type Of,
  type TypeOf,
} from '../toolkit';
import { asFlag } from '../toolkit/form-values';

const tick = accepting(optional(flag), asFlag);

const inputFields: Fields = {};
for (const input of AGRO_INPUTS) {
  inputFields[input] = tick;
  inputFields[`${input}Description`] = optional(text(1000));
}
export const inputsOnCrop = shape(inputFields) as Of<InputsOnCrop>;

export const detectedIssues = shape(
  Object.fromEntries(SOIL_ISSUES.map((issue) => [issue, tick])),
) as Of<DetectedIssues>;

export const cropCycle = shape({
  _id: id,
  plantDate: day,
  harvestDate: day,
  irrigationSystem: nullable(choice(IRRIGATIONS)),
  crop: shape({
    cropName: anyText,
    variety: anyText,
    isGraft: flag,
    isFrank: flag,
    overview: anyText,
    descriptionCropSuccess: anyText,
    descriptionIssue: anyText,
    lastCrop: anyText,
    lastVariety: anyText,
    shadowMesh: nullable(choice(SHADES)),
    agriculturalManagementPractices: list(choice(PRACTICES)),
    descriptionOtherAgriculturalManagementPractice: anyText,
    inputsOnCrop,
    detectedIssues,
    tonnageYield: nullable(anyNumber),
    tonnageYieldUnits: nullable(choice(YIELD_UNITS)),
    issueArea: storedPoints,
  }),
});
export type CropCycle = TypeOf<typeof cropCycle>;
