import type { LatLng } from '../../domain/geometry/point';
import { shortenerFor } from '../../domain/text';
import type { Marker, Viewport } from '../../map/surface';

export interface Named {
  _id: string;
  name: string;
  location: LatLng | null;
}

/** Further out, or with more in view, names would cover the fields. */
const MIN_ZOOM = 14.5;
const MAX_LABELS = 40;
const LABEL_LENGTH = 16;

export function inView<Area extends Named>(
  areas: readonly Area[],
  { bounds }: Viewport,
): (Area & { location: LatLng })[] {
  const { south, west, north, east } = bounds;
  return areas.filter((area): area is Area & { location: LatLng } => {
    const at = area.location;
    return at !== null && at.lat > south && at.lat < north && at.lng > west && at.lng < east;
  });
}

export function nameLabels(areas: readonly Named[], viewport: Viewport | null): Marker[] {
  if (!viewport || viewport.zoom < MIN_ZOOM) return [];
  const labels = inView(areas, viewport);
  if (labels.length > MAX_LABELS) return [];
  const short = shortenerFor(
    labels.map(({ name }) => name),
    LABEL_LENGTH,
  );
  return labels.map(({ _id: id, location: at, name }) => ({
    id,
    at,
    kind: 'label',
    text: short(name),
  }));
}
