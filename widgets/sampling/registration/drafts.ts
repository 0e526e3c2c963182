import {
  anyText,
  flag,
  list,
  nullable,
  optional,
  shape,
  type TypeOf,
} from '../../../src/contract/toolkit';
import { ANALYSIS_TYPES, COMPOSITIONS, PLANT_PARTS } from '../../../src/domain/samples';
import { chosen, ifIntact } from '../../../src/runtime/draft-fields';
import { formDraftKind, type DraftKind } from '../../../src/runtime/draft-kind';
import { attempt, scannedLabel } from '../draft';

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

const materialValues = shape({
  _id: anyText,
  fieldName: anyText,
  tracingStatus: chosen(ANALYSIS_TYPES),
  notes: anyText,
  withCrop: flag,
  cropName: anyText,
  vegetableType: chosen(PLANT_PARTS),
  composition: chosen(COMPOSITIONS),
  brandName: anyText,
  activeIngredient: anyText,
  usedFor: anyText,
  folio: anyText,
  label: ifIntact(scannedLabel),
});
export type MaterialValues = TypeOf<typeof materialValues>;

const registrationDraft = shape({
  type: chosen(OFFERED_TYPES),
  values: nullable(materialValues),
  attempt: optional(attempt),
});
export type RegistrationDraft = TypeOf<typeof registrationDraft>;

/** A client's sample that has no area. */
export const REGISTRATION_DRAFT: DraftKind<RegistrationDraft> = {
  name: 'registration.1',
  struct: registrationDraft,
  blank: () => ({ type: '', values: null }),
};

const bag = shape({ _id: anyText, name: anyText, cropName: anyText });
export type Bag = TypeOf<typeof bag>;

const bagValues = shape({ postalCode: anyText, samples: list(bag) });
export type BagValues = TypeOf<typeof bagValues>;

/** The bags that a client's grower filled without an advisor. */
export const BAGS_DRAFT = formDraftKind('bags.1', bagValues);
