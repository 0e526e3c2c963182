import { AREA_EFFECTS } from './areas';
import { CYCLE_EFFECT } from './crop-cycles';
import { LOGBOOK_EFFECTS } from './logbook';
import { SAMPLE_EFFECTS } from './samples';
import { VISIT_EFFECTS } from './visits';

/** The effect of each command, by its path. */
export const EFFECTS = new Map([
  ...AREA_EFFECTS,
  CYCLE_EFFECT,
  ...SAMPLE_EFFECTS,
  ...VISIT_EFFECTS,
  ...LOGBOOK_EFFECTS,
]);
