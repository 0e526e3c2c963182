import { useState } from 'react';
import type { Area } from '../../src/contract/areas';
import { extentOf } from '../../src/domain/geometry/boundary';
import type { LatLng } from '../../src/domain/geometry/point';
import type { Focus } from '../../src/parts/map/map-view';

const SELECTION_ZOOM = 18;

/** Moves the map when the selection or the position changes, and never because data was reloaded. */
export function useFocus(
  areas: readonly Area[],
  selected: Area | undefined,
  position: LatLng | null,
): Focus {
  const areaId = selected?._id;
  const onAreas = (): Focus =>
    selected
      ? { points: extentOf(selected), zoom: SELECTION_ZOOM }
      : { points: areas.flatMap(extentOf) };
  const [last, setLast] = useState(() => ({ areaId, position, focus: onAreas() }));

  if (position && position !== last.position)
    setLast({ areaId, position, focus: { points: [position] } });
  else if (areaId !== last.areaId) setLast({ areaId, position, focus: onAreas() });
  return last.focus;
}
