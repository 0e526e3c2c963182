import { ringsOf, type Boundary, type MultiPolygon } from './boundary';
import { measureOutline, type GivenOutline, type Measured } from './given-outline';
import {
  DRAWN_DECIMALS,
  FINEST_DECIMALS,
  MIN_OUTLINE_POINTS,
  openRing,
  roundedSoundly,
} from './outline';
import { roundPoint, samePoint, type LatLng } from './point';

const isRounded = (point: LatLng, decimals: number): boolean =>
  samePoint(point, roundPoint(point, decimals));

/**
 * Checks and measures the rings of a drawing. A ring inside another is a hole. A corner from a stored
 * outline keeps its decimals. One that was tapped or dragged has far more, and is rounded as drawn.
 */
export function measureRings(drawn: readonly (readonly LatLng[])[]): Measured {
  return roundedSoundly(DRAWN_DECIMALS, (decimals) => measuredTo(decimals, drawn));
}

function measuredTo(decimals: number, drawn: readonly (readonly LatLng[])[]): Measured {
  const settle = (corner: LatLng): LatLng =>
    isRounded(corner, FINEST_DECIMALS) ? corner : roundPoint(corner, decimals);
  const rings = drawn.filter(({ length }) => length > 0).map((ring) => openRing(ring.map(settle)));
  const [polygon = [], ...others] = rings;
  if (others.length === 0 && isDrawn(polygon)) return measureOutline({ polygon });
  if (rings.some(({ length }) => length < MIN_OUTLINE_POINTS))
    return { fault: { reason: 'too_few_points' } };
  return measureOutline({ geometry: multiPolygonOf(rings) });
}

const isDrawn = (ring: readonly LatLng[]): boolean =>
  ring.every((corner) => isRounded(corner, DRAWN_DECIMALS));

function multiPolygonOf(rings: readonly (readonly LatLng[])[]): MultiPolygon {
  const positions = rings.map((ring) =>
    [...ring, ...ring.slice(0, 1)].map((at) => [at.lng, at.lat]),
  );
  return { type: 'MultiPolygon', coordinates: [positions] };
}

/** A stored outline as a call must give it for nothing to be lost or rounded. */
export function asGiven({ polygon, geometry }: Boundary): GivenOutline {
  if (geometry) return { geometry };
  return isDrawn(polygon) ? { polygon: [...polygon] } : { geometry: multiPolygonOf([polygon]) };
}

/** The rings of a stored outline, to be edited. */
export function editableRings(boundary: Boundary): LatLng[][] {
  return ringsOf(boundary).map(openRing);
}
