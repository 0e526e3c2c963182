import { mergeEdits, type Side, type Versions } from '../../domain/merge';
import type { CropCycle } from './crop-cycle';
import type { CycleFields } from './crop-cycles';

/** A recorded cycle as the form that would save it. */
export function fieldsOf({ crop, ...cycle }: CropCycle): CycleFields {
  return {
    cropCycle: crop.cropName,
    variety: crop.variety,
    startDate: cycle.plantDate,
    endDate: cycle.harvestDate,
    irrigation: cycle.irrigationSystem ?? undefined,
    shadow: crop.shadowMesh ?? undefined,
    management_2: (crop.isGraft && 'graft') || (crop.isFrank && 'frank') || undefined,
    overview: crop.overview,
    successDefinition: crop.descriptionCropSuccess,
    cropCycleLast: crop.lastCrop,
    varietyLast: crop.lastVariety,
    issueDescription: crop.descriptionIssue,
    issueArea: crop.issueArea,
    agriculturalManagementPractices: crop.agriculturalManagementPractices,
    descriptionOtherAgriculturalManagementPractice:
      crop.descriptionOtherAgriculturalManagementPractice,
    inputsOnCrop: crop.inputsOnCrop,
    detectedIssues: crop.detectedIssues,
    tonnageYield: crop.tonnageYield ?? undefined,
    tonnageYieldUnits: crop.tonnageYieldUnits ?? undefined,
  };
}

/** The cycle that a form describes. The contract has required its crop and dates. */
export function cycleOf(_id: string, form: CycleFields): CropCycle {
  return {
    _id,
    plantDate: form.startDate ?? '',
    harvestDate: form.endDate ?? '',
    irrigationSystem: form.irrigation ?? null,
    crop: {
      cropName: form.cropCycle ?? '',
      variety: form.variety ?? '',
      isGraft: form.management_2 === 'graft',
      isFrank: form.management_2 === 'frank',
      overview: form.overview ?? '',
      descriptionCropSuccess: form.successDefinition ?? '',
      descriptionIssue: form.issueDescription ?? '',
      lastCrop: form.cropCycleLast ?? '',
      lastVariety: form.varietyLast ?? '',
      shadowMesh: form.shadow ?? null,
      agriculturalManagementPractices: form.agriculturalManagementPractices ?? [],
      descriptionOtherAgriculturalManagementPractice:
        form.descriptionOtherAgriculturalManagementPractice ?? '',
      inputsOnCrop: form.inputsOnCrop ?? {},
      detectedIssues: form.detectedIssues ?? {},
      tonnageYield: form.tonnageYield ?? null,
      tonnageYieldUnits: form.tonnageYieldUnits ?? null,
      issueArea: form.issueArea ?? [],
    },
  };
}

/** Each group's first field names it. */
export const CYCLE_GROUPS = [
  ['cropCycle', 'variety'],
  ['startDate', 'endDate'],
  ['irrigation'],
  ['shadow'],
  ['management_2'],
  ['overview'],
  ['successDefinition'],
  ['cropCycleLast', 'varietyLast'],
  ['issueDescription'],
  ['issueArea'],
  ['agriculturalManagementPractices', 'descriptionOtherAgriculturalManagementPractice'],
  ['inputsOnCrop'],
  ['detectedIssues'],
  ['tonnageYield', 'tonnageYieldUnits'],
] as const satisfies (keyof CycleFields)[][];

export function mergeCycle(
  versions: Versions<CycleFields>,
  winner?: Side,
): { merged: CycleFields; clashes: (keyof CycleFields)[] } {
  return mergeEdits(versions, CYCLE_GROUPS, winner);
}
