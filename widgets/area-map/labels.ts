import type { Area } from '../../src/contract/farms/areas';
import { shortenerFor } from '../../src/domain/text';
import type { Marker, Viewport } from '../../src/map/surface';

/** Further out, or with more in view, names would cover the fields. */
const MIN_ZOOM = 14.5;
const MAX_LABELS = 40;
const LABEL_LENGTH = 16;

export function nameLabels(areas: readonly Area[], viewport: Viewport | null): Marker[] {
  if (!viewport || viewport.zoom < MIN_ZOOM) return [];
  const { south, west, north, east } = viewport.bounds;
  const labels = areas.flatMap(({ _id: id, location: at, name }) =>
    at && at.lat > south && at.lat < north && at.lng > west && at.lng < east
      ? { id, at, name }
      : [],
  );
  if (labels.length > MAX_LABELS) return [];
  const short = shortenerFor(
    labels.map(({ name }) => name),
    LABEL_LENGTH,
  );
  return labels.map(({ id, at, name }) => ({ id, at, kind: 'label', text: short(name) }));
}
