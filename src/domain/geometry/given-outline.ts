import type { SkipReason } from '../imports';
import type { MultiPolygon } from './boundary';
import { importOutline } from './imported';
import { drawOutline, type Outline } from './outline';
import type { LatLng } from './point';

/** An outline with its holes and parts. `geometry` is null when `polygon` is all of it. */
export interface WholeOutline extends Outline {
  geometry: MultiPolygon | null;
}

/** An outline as a call gives it: one ring of drawn points, or a `geometry`, which wins. */
export interface GivenOutline {
  polygon?: LatLng[];
  geometry?: MultiPolygon;
}

export type Measured =
  | { outline: WholeOutline; fault?: undefined }
  | { outline?: undefined; fault: { reason: SkipReason; at?: LatLng } };

/** Checks and measures an outline. The phone and the server both decide with this. */
export function measureOutline({ polygon = [], geometry }: GivenOutline): Measured {
  const { outline, fault } = geometry ? importOutline(geometry.coordinates) : drawOutline(polygon);
  if (fault) return { fault };
  const whole: WholeOutline = { geometry: null, ...outline };
  // A single ring is whole in `polygon`, and would double what the map has to load.
  const isOneRing = whole.geometry?.coordinates.flat().length === 1;
  return { outline: isOneRing ? { ...whole, geometry: null } : whole };
}
