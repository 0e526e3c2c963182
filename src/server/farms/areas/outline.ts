import {
  measureOutline,
  type GivenOutline,
  type WholeOutline,
} from '../../../domain/geometry/given-outline';
import { Refusal } from '../../platform/http/refusal';

export function validOutline(given: GivenOutline): WholeOutline {
  const { outline, fault } = measureOutline(given);
  if (fault) throw new Refusal('invalid_outline', { outline: fault });
  return outline;
}
