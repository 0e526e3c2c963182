import { APPLICATION_ORIGINS } from '../../domain/applications';
import { MAX_DOSE } from '../../domain/per-land';
import { COMPOSITIONS } from '../../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  list,
  name,
  nullable,
  number,
  optional,
  shape,
  withRule,
} from '../toolkit';

export const appliedFields = {
  product: anyText,
  /** For a hectare: litres of a liquid, or kilograms of a solid. */
  dose: nullable(anyNumber),
  composition: nullable(choice(COMPOSITIONS)),
};

export const enteredApplied = withRule(
  shape({
    product: optional(name),
    dose: optional(number(0.001, MAX_DOSE)),
    composition: optional(choice(COMPOSITIONS)),
  }),
  ({ product, dose, composition }) => ({
    product: dose && !product ? 'required' : undefined,
    composition: dose && !composition ? 'required' : undefined,
  }),
);

export const applicationFields = {
  ...appliedFields,
  _id: id,
  date: day,
  /** It was entered ahead of its day, and nobody has said since that it was done. */
  isPlan: flag,
  /** Its logbook entry's text. */
  description: anyText,
  areaIds: list(id),
  /** Where it was entered, and the id of that logbook entry, project or protocol. */
  origin: choice(APPLICATION_ORIGINS),
  originId: id,
};

export const listApplications = defineCall({
  method: 'POST',
  path: 'logbook/applications',
  summary:
    "What was applied on a client's areas or on one of them, wherever it was entered, oldest first",
  access: 'readLogbook',
  effect: 'read',
  topics: ['logbook'],
  request: shape({ client: id, areaId: optional(id) }),
  response: shape({
    applications: list(shape({ ...applicationFields, areaNames: list(anyText) })),
  }),
});
