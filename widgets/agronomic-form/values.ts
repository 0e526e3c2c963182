import type { Area } from '../../src/contract/farms/areas';
import type { CropCycle } from '../../src/contract/farms/crop-cycle';
import { AGRO_INPUTS, hasEnded, type InputsOnCrop } from '../../src/domain/crop-cycles';
import { numberToTyped } from '../../src/domain/numbers';
import type { UnitSystem } from '../../src/domain/units';
import type { CycleValues } from './draft';

export function valuesOf(
  landUse: Area['landUse'],
  cycle?: CropCycle,
  units?: UnitSystem,
): CycleValues {
  const crop = cycle?.crop;
  return {
    landUse: landUse ?? '',
    cropCycleId: cycle?._id ?? '',
    recorded: cycle,
    cropCycle: crop?.cropName ?? '',
    variety: crop?.variety ?? '',
    startDate: cycle?.plantDate ?? '',
    endDate: cycle?.harvestDate ?? '',
    irrigation: cycle?.irrigationSystem ?? '',
    shadow: crop?.shadowMesh ?? '',
    management_2: (crop?.isGraft && 'graft') || (crop?.isFrank && 'frank') || '',
    overview: crop?.overview ?? '',
    successDefinition: crop?.descriptionCropSuccess ?? '',
    cropCycleLast: crop?.lastCrop ?? '',
    varietyLast: crop?.lastVariety ?? '',
    issueDescription: crop?.descriptionIssue ?? '',
    issueArea: crop?.issueArea ?? [],
    agriculturalManagementPractices: crop?.agriculturalManagementPractices ?? [],
    descriptionOtherAgriculturalManagementPractice:
      crop?.descriptionOtherAgriculturalManagementPractice ?? '',
    inputsOnCrop: crop?.inputsOnCrop ?? {},
    detectedIssues: crop?.detectedIssues ?? {},
    tonnageYield: numberToTyped(crop?.tonnageYield),
    tonnageYieldUnits: crop?.tonnageYieldUnits ?? (units === 'us' ? 'ACRE' : 'HECTARE'),
  };
}

/** Sterile land keeps a cycle that has not ended behind it, so that going back to a crop edits that one. */
export function initialValues(
  { landUse, cropCycles }: Area,
  today: string,
  units?: UnitSystem,
): CycleValues {
  const cycle = cropCycles.at(-1);
  const isPast = landUse === 'sterile' && cycle !== undefined && hasEnded(cycle, today);
  return valuesOf(landUse, isPast ? undefined : cycle, units);
}

/** A cleared form for the cycle that follows this one. */
export function nextCycleValues({ crop }: CropCycle, units?: UnitSystem): CycleValues {
  return {
    ...valuesOf('cropLand', undefined, units),
    cropCycleLast: crop.cropName,
    varietyLast: crop.variety,
  };
}

/** Leaves out what was typed under a box that is no longer ticked, and a unit with no amount. */
function fieldsOf({ landUse, cropCycleId, recorded, ...values }: CycleValues) {
  const inputsOnCrop: InputsOnCrop = {};
  for (const input of AGRO_INPUTS.filter((key) => values.inputsOnCrop[key])) {
    inputsOnCrop[input] = true;
    inputsOnCrop[`${input}Description`] = values.inputsOnCrop[`${input}Description`];
  }
  const hasOther = values.agriculturalManagementPractices.includes('OTHER');
  return {
    ...values,
    inputsOnCrop,
    ...(!hasOther && { descriptionOtherAgriculturalManagementPractice: '' }),
    ...(!values.tonnageYield.trim() && { tonnageYieldUnits: '' }),
  };
}

export function inputOf(values: CycleValues) {
  const { landUse, cropCycleId, recorded } = values;
  const base = recorded && fieldsOf(valuesOf('cropLand', recorded));
  return { ...fieldsOf(values), landUse, cropCycleId, base };
}
