import { LANGUAGES } from '../../domain/language';
import { UNIT_SYSTEMS } from '../../domain/units';
import { choice, text } from './fields';
import { optional } from './structs';

/** The parameters of every report's signed link: whose scope it has, and how it reads. */
export const reportFields = {
  viewer: text(100),
  lang: choice(LANGUAGES),
  timeZone: text(64),
  units: optional(choice(UNIT_SYSTEMS)),
};
