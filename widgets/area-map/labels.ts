import type { Area } from '../../src/contract/farms/areas';
import { shorten } from '../../src/domain/text';
import type { Marker, Viewport } from '../../src/map/surface';

/** Further out, or with more in view, names would cover the fields. */
const MIN_ZOOM = 14.5;
const MAX_LABELS = 40;

export function nameLabels(areas: readonly Area[], viewport: Viewport | null): Marker[] {
  if (!viewport || viewport.zoom < MIN_ZOOM) return [];
  const { south, west, north, east } = viewport.bounds;
  const labels = areas.flatMap(({ _id: id, location: at, name }) =>
    at && at.lat > south && at.lat < north && at.lng > west && at.lng < east
      ? { id, at, kind: 'label', text: shorten(name, 16) }
      : [],
  );
  return labels.length <= MAX_LABELS ? labels : [];
}
