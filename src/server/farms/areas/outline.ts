import { drawOutline, type Outline } from '../../../domain/geometry/outline';
import type { LatLng } from '../../../domain/geometry/point';
import { Refusal } from '../../platform/http/refusal';

export function validOutline(points: readonly LatLng[]): Outline {
  const { outline, fault } = drawOutline(points);
  if (fault) throw new Refusal('invalid_outline', { outline: fault });
  return outline;
}
