import type { Area } from '../../src/contract/areas';
import type { CropCycle } from '../../src/contract/crop-cycle';
import type {
  DetectedIssues,
  InputsOnCrop,
  Irrigation,
  LandUse,
  Practice,
  Propagation,
  Shade,
  YieldUnit,
} from '../../src/domain/crop-cycles';
import type { LatLng } from '../../src/domain/geometry/point';
import { numberToTyped } from '../../src/domain/numbers';

/** The form's values, under the names that the call gives them. */
export interface CycleValues {
  landUse: LandUse | '';
  /** Empty for a new cycle. */
  cropCycleId: string;
  cropCycle: string;
  variety: string;
  startDate: string;
  endDate: string;
  irrigation: Irrigation | '';
  shadow: Shade | '';
  management_2: Propagation | '';
  overview: string;
  successDefinition: string;
  cropCycleLast: string;
  varietyLast: string;
  issueDescription: string;
  issueArea: LatLng[];
  agriculturalManagementPractices: Practice[];
  descriptionOtherAgriculturalManagementPractice: string;
  inputsOnCrop: InputsOnCrop;
  detectedIssues: DetectedIssues;
  tonnageYield: string;
  tonnageYieldUnits: YieldUnit | '';
}

export function valuesOf(landUse: Area['landUse'], cycle?: CropCycle): CycleValues {
  const crop = cycle?.crop;
  return {
    landUse: landUse ?? '',
    cropCycleId: cycle?._id ?? '',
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
    tonnageYieldUnits: crop?.tonnageYieldUnits ?? '',
  };
}
