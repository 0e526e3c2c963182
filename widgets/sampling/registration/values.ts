import { fileReference } from '../../../src/domain/files';
import { newId } from '../../../src/domain/ids';
import { recordOf } from '../../../src/domain/records';
import { fieldsNeededBy, type SampleType } from '../../../src/domain/samples';
import { labelPhotoFor } from '../draft';
import type { MaterialValues } from './drafts';

export const blankMaterial = (): MaterialValues => ({
  _id: newId(),
  fieldName: '',
  tracingStatus: '',
  notes: '',
  withCrop: false,
  cropName: '',
  vegetableType: '',
  composition: '',
  brandName: '',
  activeIngredient: '',
  usedFor: '',
  folio: '',
});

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
    cropName: withCrop || needed.includes('cropName') ? cropName : undefined,
    ...recordOf(MATERIAL_FIELDS, (key) => (needed.includes(key) ? values[key] : undefined)),
    dateTaken: undefined,
    samplePhotos: [{ folio, photo: label && fileReference(label.id) }],
  };
}
