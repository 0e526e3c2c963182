import { cropCycle, detectedIssues } from '../../src/contract/farms/crop-cycle';
import {
  anyText,
  choice,
  flag,
  list,
  optional,
  shape,
  storedPoints,
  type Of,
  type TypeOf,
} from '../../src/contract/toolkit';
import {
  AGRO_INPUTS,
  IRRIGATIONS,
  PRACTICES,
  PROPAGATIONS,
  SHADES,
  YIELD_UNITS,
  type InputsOnCrop,
} from '../../src/domain/crop-cycles';
import { LAND_USES } from '../../src/domain/land-uses';
import { recordOf } from '../../src/domain/records';
import { chosen } from '../../src/runtime/draft-fields';
import { formDraftKind } from '../../src/runtime/draft-kind';

const INPUT_TEXTS = AGRO_INPUTS.map((input) => `${input}Description` as const);

const inputsOnCrop: Of<InputsOnCrop> = shape({
  ...recordOf(AGRO_INPUTS, () => optional(flag)),
  ...recordOf(INPUT_TEXTS, () => optional(anyText)),
});

const cycleValues = shape({
  landUse: chosen(LAND_USES),
  /** Empty for a new cycle. */
  cropCycleId: anyText,
  /** That cycle as it was when the edit began. */
  recorded: optional(cropCycle),
  cropCycle: anyText,
  variety: anyText,
  startDate: anyText,
  endDate: anyText,
  irrigation: chosen(IRRIGATIONS),
  shadow: chosen(SHADES),
  management_2: chosen(PROPAGATIONS),
  overview: anyText,
  successDefinition: anyText,
  cropCycleLast: anyText,
  varietyLast: anyText,
  issueDescription: anyText,
  issueArea: storedPoints,
  agriculturalManagementPractices: list(choice(PRACTICES)),
  descriptionOtherAgriculturalManagementPractice: anyText,
  inputsOnCrop,
  detectedIssues,
  tonnageYield: anyText,
  tonnageYieldUnits: choice(YIELD_UNITS),
});

/** The form's values, under the names that the call gives them. */
export type CycleValues = TypeOf<typeof cycleValues>;

export const CYCLE_DRAFT = formDraftKind('crop-cycle.1', cycleValues);
