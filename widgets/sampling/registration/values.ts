import { fileReference } from '../../../src/domain/files';
import { newId } from '../../../src/domain/ids';
import { recordOf } from '../../../src/domain/records';
import {
  fieldsNeededBy,
  type AnalysisType,
  type Composition,
  type PlantPart,
  type SampleType,
} from '../../../src/domain/samples';
import { labelPhotoFor, type Attempt, type ScannedLabel } from '../draft';

const BLANK = {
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
export type MaterialValues = typeof BLANK & { _id: string; label?: ScannedLabel };

export const blankMaterial = (): MaterialValues => ({ ...BLANK, _id: newId() });

/** The materials that the screen offers. */
export const OFFERED_TYPES = [
  'CLASSIC',
  'MAS_VEGETABLE',
  'VEGETABLE',
  'COMPOST',
  'SUBSTRATUM',
  'PRODUCT',
  'NO_ADVISOR',
] as const;

export interface RegistrationDraft {
  type: (typeof OFFERED_TYPES)[number] | '';
  values: MaterialValues | null;
  attempt?: Attempt;
}

const MATERIAL_FIELDS = [
  'vegetableType',
  'composition',
  'brandName',
  'activeIngredient',
  'usedFor',
] as const;

/** The call's input, without what was typed for a material that is no longer the chosen one. */
export function registrationInput(sampleType: SampleType | '', values: MaterialValues) {
  const { _id, fieldName, tracingStatus, notes, withCrop, cropName, folio } = values;
  const needed = sampleType ? fieldsNeededBy(sampleType) : [];
  const label = labelPhotoFor(values.label, folio);
  return {
    _id,
    sampleType,
    fieldName,
    tracingStatus,
    notes,
    cropName: withCrop ? cropName : undefined,
    ...recordOf(MATERIAL_FIELDS, (key) => (needed.includes(key) ? values[key] : undefined)),
    dateTaken: undefined,
    samplePhotos: [{ folio, photo: label && fileReference(label.id) }],
  };
}
