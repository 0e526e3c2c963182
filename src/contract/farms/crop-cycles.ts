import {
  AGRO_INPUTS,
  cropCycleFaults,
  IRRIGATIONS,
  PRACTICES,
  PROPAGATIONS,
  SHADES,
  YIELD_UNITS,
} from '../../domain/crop-cycles';
import { LAND_USES } from '../../domain/land-uses';
import { area } from './areas';
import { cropCycle, detectedIssues, inputsOnCrop } from './crop-cycle';
import {
  accepting,
  choice,
  day,
  defineCall,
  drawnPoints,
  id,
  isRecord,
  list,
  name,
  notes,
  nullable,
  number,
  optional,
  shape,
  withRule,
  type ObjectOf,
  type Of,
} from '../toolkit';
import { asFlags, asNames, asWord } from '../toolkit/form-values';

function option<const W extends string>(
  words: readonly W[],
  synonyms?: Record<string, W>,
): Of<W | undefined> {
  return accepting(optional(choice(words)), asWord(words, synonyms));
}

/** An input's text may also come as `descriptionInputWeed`, or together with its flag. */
function flattenInputs(given: unknown): unknown {
  const inputs = asFlags(given);
  if (!isRecord(inputs)) return inputs;
  const flat = { ...inputs };
  for (const input of AGRO_INPUTS) {
    const entry = inputs[input];
    if (isRecord(entry)) flat[input] = entry.flag ?? entry.checked ?? entry.value ?? true;
    flat[`${input}Description`] ??= isRecord(entry)
      ? entry.description
      : inputs[input.replace('input', 'descriptionInput')];
  }
  return flat;
}

/** Whatever a cleared form still holds is no reason to refuse sterile land. */
function withoutLeftovers(form: unknown): unknown {
  return isRecord(form) && form.landUse === 'sterile'
    ? { area: form.area, landUse: form.landUse }
    : form;
}

const cycleFields = {
  cropCycle: optional(name),
  variety: optional(name),
  startDate: optional(day),
  endDate: optional(day),
  irrigation: option(IRRIGATIONS, { flood: 'wheeled', none: 'without irrigation' }),
  shadow: option(SHADES),
  management_2: option(PROPAGATIONS),
  overview: notes,
  successDefinition: notes,
  cropCycleLast: optional(name),
  varietyLast: optional(name),
  issueDescription: notes,
  issueArea: optional(drawnPoints),
  agriculturalManagementPractices: accepting(
    optional(list(choice(PRACTICES), { max: PRACTICES.length })),
    asNames,
  ),
  descriptionOtherAgriculturalManagementPractice: notes,
  inputsOnCrop: accepting(optional(inputsOnCrop), flattenInputs),
  detectedIssues: accepting(optional(detectedIssues), asFlags),
  tonnageYield: optional(number(0, 999)),
  tonnageYieldUnits: option(YIELD_UNITS),
};
export type CycleFields = ObjectOf<typeof cycleFields>;

const cropCycleForm = shape({
  area: id,
  /** The cycle to change. Without it a new cycle is opened, with `_id` if that is given. */
  cropCycleId: optional(id),
  _id: optional(id),
  landUse: choice(LAND_USES),
  ...cycleFields,
  /** The form as it was before this edit. With it, what others have changed meanwhile is kept. */
  base: optional(shape(cycleFields)),
  /** Whose value stands where both changed a field. Without it, that is an `edit_conflict`. */
  prefer: optional(choice(['mine', 'theirs'])),
});

export const saveCropCycle = defineCall({
  method: 'POST',
  path: 'crops/update-crop-cycle',
  summary: "Records an area's land use, and opens or changes a crop cycle",
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['areas'],
  request: accepting(withRule(cropCycleForm, cropCycleFaults), withoutLeftovers),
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
