import { useState } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { extentOf } from '../../src/domain/geometry/boundary';
import type { LatLng } from '../../src/domain/geometry/point';
import type { Focus } from '../../src/parts/map/map-view';

const SELECTION_ZOOM = 18;

/**
 * Moves the map when the selection, the position or an `outline` to show changes, when the
 * areas first come or one has gone from the overview, and never just because data was reloaded.
 */
export function useFocus(
  areas: readonly Area[] | undefined,
  selected: Area | undefined,
  position: LatLng | null,
  outline: readonly LatLng[],
): Focus {
  // Areas that have yet to come count as more than any that do.
  const now = { areaId: selected?._id, position, outline, count: areas?.length ?? Infinity };
  const onAreas = (): Focus =>
    selected
      ? { points: extentOf(selected), zoom: SELECTION_ZOOM }
      : { points: areas?.flatMap(extentOf) ?? [] };
  const [last, setLast] = useState(() => ({ ...now, focus: onAreas() }));

  if (position && position !== last.position) setLast({ ...now, focus: { points: [position] } });
  else if (outline !== last.outline)
    setLast({ ...now, focus: { points: outline, zoom: SELECTION_ZOOM } });
  else if (now.areaId !== last.areaId || (!selected && now.count < last.count))
    setLast({ ...now, focus: onAreas() });
  return last.focus;
}
