import {
  measureOutline,
  type GivenOutline,
  type Measured,
} from '../../../domain/geometry/given-outline';

/** A job. */
export function measureOutlines(given: GivenOutline[]): Measured[] {
  return given.map(measureOutline);
}
