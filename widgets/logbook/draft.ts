import {
  anyNumber,
  anyText,
  nullable,
  optional,
  shape,
  type TypeOf,
} from '../../src/contract/toolkit';
import { LOG_SUBJECTS } from '../../src/domain/logbook';
import { anyPoint, chosen, intactItems, localPhoto } from '../../src/runtime/draft-fields';
import { formDraftKind } from '../../src/runtime/draft-kind';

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
  /** Empty for an entry about the whole farm. */
  soilArea: anyText,
  photographicEvidence: intactItems(evidence),
});

/** The form's values, under the names that the calls give them. */
export type EntryValues = TypeOf<typeof entryValues>;

export const ENTRY_DRAFT = formDraftKind('log-entry.1', entryValues);
