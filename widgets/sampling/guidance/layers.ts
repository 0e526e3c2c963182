import type { Area } from '../../../src/contract/farms/areas';
import type { Fix } from '../../../src/device/position';
import type { LatLng } from '../../../src/domain/geometry/point';
import type { Marker, Shape } from '../../../src/map/surface';
import { areaShape, WORKED_FIELD } from '../../../src/parts/map/area-shape';
import { targetMarkers } from '../../../src/parts/map/target-markers';
import { wayLayers } from '../../../src/parts/position/position-layers';
import type { DraftPoint } from '../draft';

interface Walk {
  area: Area;
  cores: readonly DraftPoint[];
  left: readonly LatLng[];
  next: LatLng | undefined;
  fix: Fix | null;
}

/** The field, the cores taken, the points left, and the line from the sampler to the next one. */
export function guidanceLayers({ area, cores, left, next, fix }: Walk): {
  shapes: Shape[];
  markers: Marker[];
} {
  const here = wayLayers(fix, next);
  const shapes = [...areaShape(area, WORKED_FIELD), ...here.shapes];
  const markers: Marker[] = [
    ...targetMarkers(left.filter((at) => at !== next)),
    ...cores.flatMap(({ id, location: at }) => (at ? { id, at, kind: 'dot' } : [])),
    ...here.markers,
  ];
  if (!next) return { shapes, markers };

  const text = String(area.targetLocations.indexOf(next) + 1);
  markers.push({ id: 'next', at: next, kind: 'flag', text });
  return { shapes, markers };
}
