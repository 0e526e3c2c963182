import { fileReference } from '../../../src/domain/files';
import {
  fieldsNeededBy,
  type AnalysisType,
  type Composition,
  type PlantPart,
  type SampleType,
} from '../../../src/domain/samples';
import type { LocalPhoto } from '../../../src/parts/camera/upload';

export const BLANK = {
  fieldName: '',
  tracingStatus: '' as AnalysisType | '',
  notes: '',
  withCrop: false,
  cropName: '',
  vegetableType: '' as PlantPart | '',
  composition: '' as Composition | '',
  brandName: '',
  activeIngredient: '',
  usedFor: '',
  folio: '',
};
export type MaterialValues = typeof BLANK;

/** The call's input, without what was typed for a material that is no longer the chosen one. */
export function registrationInput(
  sampleType: SampleType | '',
  values: MaterialValues,
  label: LocalPhoto | undefined,
): object {
  const { fieldName, tracingStatus, notes, withCrop, cropName, folio } = values;
  const needed = sampleType ? fieldsNeededBy(sampleType) : [];
  return {
    sampleType,
    fieldName,
    tracingStatus,
    notes,
    cropName: withCrop ? cropName : undefined,
    ...Object.fromEntries(needed.map((key) => [key, values[key]])),
    samplePhotos: [{ folio, photo: label && fileReference(label.id) }],
  };
}
