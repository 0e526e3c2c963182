import { drawOutline, MIN_OUTLINE_POINTS } from './outline';
import { gapToEdge, planeAt } from './plane';
import { distance, type LatLng } from './point';

const MIN_STEP_M = 4;
/** Less than a phone can tell, so straightening by this much loses nothing. */
const STRAIGHT_M = 2;
/** How far past the start a walker may carry on before stopping. */
const MAX_OVERSHOOT_M = 60;
/** A shorter stretch that was not walked changes an outline no more than a poor fix does. */
const MAX_UNWALKED_M = 25;

/** How far a place is from the end of a track, where that is too far to join without a word. */
export function gapTo(track: readonly LatLng[], place: LatLng | undefined): number | null {
  const last = track.at(-1);
  const metres = last && place ? distance(last, place) : 0;
  return metres > MAX_UNWALKED_M ? metres : null;
}

/** Adds a fix to a walked track, unless it is within its own error of the last: standing still adds nothing. */
export function walkOn(
  track: LatLng[],
  { lat, lng, accuracy }: LatLng & { accuracy: number },
): LatLng[] {
  const last = track.at(-1);
  const hasMoved = !last || distance(last, { lat, lng }) >= Math.max(MIN_STEP_M, accuracy);
  return hasMoved ? [...track, { lat, lng }] : track;
}

/** Douglas and Peucker's simplification: keeps the ends, and whatever strays from the line between. */
function straightened(track: readonly LatLng[]): LatLng[] {
  const [first, last] = [track[0], track.at(-1)];
  if (!first || !last || track.length < 3) return [...track];
  const { toSpot } = planeAt(first);
  const gaps = track.map((point) => gapToEdge(toSpot(point), [toSpot(first), toSpot(last)]));
  const widest = Math.max(...gaps);
  if (widest <= STRAIGHT_M) return [first, last];
  const bend = gaps.indexOf(widest);
  return [...straightened(track.slice(0, bend + 1)), ...straightened(track.slice(bend)).slice(1)];
}

/** The corners of a walked boundary. Steps past the start, which would cross the outline, are dropped. */
export function cornersOfWalk(track: readonly LatLng[]): LatLng[] {
  const [start] = track;
  for (let end = track.length; start && end >= MIN_OUTLINE_POINTS; end--) {
    const corners = straightened(track.slice(0, end));
    if (drawOutline(corners).fault?.reason !== 'crossed') return corners;
    if (distance(start, track[end - 1] ?? start) > MAX_OVERSHOOT_M) break;
  }
  return straightened(track);
}
