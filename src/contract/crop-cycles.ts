import {
  cropCycleFaults,
  IRRIGATIONS,
  LAND_USES,
  PRACTICES,
  PROPAGATIONS,
  SHADES,
  YIELD_UNITS,
} from '../domain/crop-cycles';
import { area } from './areas';
import { cropCycle, detectedIssues, inputsOnCrop } from './crop-cycle';
import {
  choice,
  day,
  defineCall,
  drawnPoints,
  id,
  list,
  name,
  notes,
  nullable,
  number,
  optional,
  shape,
  withRule,
} from './kit';

const cropCycleForm = shape({
  area: id,
  /** The cycle to change. Without it a new cycle is opened, with `_id` if that is given. */
  cropCycleId: optional(id),
  _id: optional(id),
  landUse: choice(LAND_USES),
  cropCycle: optional(name),
  variety: optional(name),
  startDate: optional(day),
  endDate: optional(day),
  irrigation: optional(choice(IRRIGATIONS)),
  shadow: optional(choice(SHADES)),
  management_2: optional(choice(PROPAGATIONS)),
  overview: notes,
  successDefinition: notes,
  cropCycleLast: optional(name),
  varietyLast: optional(name),
  issueDescription: notes,
  issueArea: optional(drawnPoints),
  agriculturalManagementPractices: optional(list(choice(PRACTICES), { max: PRACTICES.length })),
  descriptionOtherAgriculturalManagementPractice: notes,
  inputsOnCrop: optional(inputsOnCrop),
  detectedIssues: optional(detectedIssues),
  tonnageYield: optional(number(0, 999)),
  tonnageYieldUnits: optional(choice(YIELD_UNITS)),
});

export const saveCropCycle = defineCall({
  method: 'POST',
  path: 'crops/update-crop-cycle',
  summary: "Records an area's land use, and opens or changes a crop cycle",
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['areas'],
  request: withRule(cropCycleForm, cropCycleFaults),
  response: shape({ soilArea: area }),
});

export const getLastCropCycle = defineCall({
  method: 'GET',
  path: 'crops/get-last-crop/{id}',
  summary: "An area's latest crop cycle, or null",
  access: 'viewFarm',
  effect: 'read',
  topics: ['areas'],
  request: shape({ id }),
  response: shape({ cropCycle: nullable(cropCycle) }),
});
