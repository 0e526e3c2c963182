import { useMemo, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { contains } from '../../src/domain/geometry/boundary';
import type { LatLng } from '../../src/domain/geometry/point';
import { sampleWords } from '../../src/i18n/samples';
import type { Marker } from '../../src/map/surface';
import { areaShape, WORKED_FIELD } from '../../src/parts/map/area-shape';
import { MapView, type Focus } from '../../src/parts/map/map-view';
import { targetMarkers } from '../../src/parts/map/target-markers';
import { IconButton } from '../../src/ui/button';
import { Scan } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import type { DraftPoint } from './draft';
import { messages } from './messages';

interface PointsMapProps {
  area: Area;
  points: readonly DraftPoint[];
  focus: Focus;
  onCentre: () => void;
  onTap: (at: LatLng) => void;
  onMarkerDrag: (id: string, at: LatLng) => void;
}

export function PointsMap({ area, points, onCentre, ...map }: PointsMapProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const shapes = useMemo(() => areaShape(area, WORKED_FIELD), [area]);
  const markers = useMemo(
    () => [
      ...targetMarkers(area.targetLocations),
      ...points.flatMap(({ id, location: at }, index): Marker[] => {
        if (!at) return [];
        const [text, title] = [String(index + 1), s('point', { number: index + 1 })];
        const kind = contains(area, at) ? 'point' : 'stray';
        return [{ id, at, text, title, kind, draggable: true }];
      }),
    ],
    [area, points, s],
  );
  return (
    <MapView
      {...map}
      inset
      label={s('map')}
      shapes={shapes}
      markers={markers}
      controls={<IconButton icon={Scan} label={t('centreArea')} onClick={onCentre} />}
    />
  );
}
