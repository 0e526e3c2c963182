import {
  anyNumber,
  anyText,
  isRecord,
  nullable,
  optional,
  shape,
  type TypeOf,
} from '../../src/contract/toolkit';
import { LOG_SUBJECTS } from '../../src/domain/logbook';
import { COMPOSITIONS } from '../../src/domain/samples';
import { anyPoint, chosen, intactItems, localPhoto } from '../../src/runtime/draft-fields';
import { formDraftKind, type UpgradeStep } from '../../src/runtime/draft-kind';

const evidence = shape({
  /** The photo's permanent reference, which one on this device will have once it is uploaded. */
  img: anyText,
  local: optional(localPhoto),
  location: nullable(anyPoint),
  date: nullable(anyText),
});
export type Evidence = TypeOf<typeof evidence>;

const entryValues = shape({
  _id: anyText,
  revision: optional(anyNumber),
  subject: chosen(LOG_SUBJECTS),
  date: anyText,
  description: anyText,
  product: anyText,
  dose: anyText,
  composition: chosen(COMPOSITIONS),
  /** Empty for an entry about the whole farm. */
  soilArea: anyText,
  photographicEvidence: intactItems(evidence),
});

/** The form's values, under the names that the calls give them. */
export type EntryValues = TypeOf<typeof entryValues>;

const withProduct: UpgradeStep = ({ values }) => ({
  values: isRecord(values) ? { product: '', dose: '', composition: '', ...values } : values,
});

export const ENTRY_DRAFT = {
  ...formDraftKind('log-entry.1', entryValues),
  upgrades: [withProduct],
};
