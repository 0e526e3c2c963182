import { useMemo, useState, type ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { extentOf } from '../../../src/domain/geometry/boundary';
import { shortenerFor } from '../../../src/domain/text';
import { sampleWords } from '../../../src/i18n/samples';
import type { Marker } from '../../../src/map/surface';
import { areaShape } from '../../../src/parts/map/area-shape';
import { MapView } from '../../../src/parts/map/map-view';
import { targetMarkers } from '../../../src/parts/map/target-markers';
import { useMessages } from '../../../src/ui/language';

interface SampleMapProps {
  area: NonNullable<Sample['soilArea']>;
  points: Sample['subSamples'];
  onPoint: (index: number) => void;
}

const LABEL_LENGTH = 10;
const ZOOM = 17;

export function SampleMap({ area, points, onPoint }: SampleMapProps): ReactElement {
  const s = useMessages(sampleWords);
  const shapes = useMemo(() => areaShape(area), [area]);
  const [focus] = useState(() => ({
    points: [...extentOf(area), ...points.map(({ location }) => location)],
    zoom: ZOOM,
  }));
  const markers = useMemo(() => {
    const short = shortenerFor(
      points.map(({ description }) => description),
      LABEL_LENGTH,
    );
    return [
      ...targetMarkers(area.targetLocations),
      ...points.map(({ _id: id, location: at, description }, index): Marker => {
        const title = [s('point', { number: index + 1 }), description].filter(Boolean).join(': ');
        return { id, at, title, kind: 'flag', text: short(description) || String(index + 1) };
      }),
    ];
  }, [area, points, s]);
  return (
    <MapView
      inset
      label={s('map')}
      shapes={shapes}
      markers={markers}
      focus={focus}
      onMarkerTap={(id) => onPoint(points.findIndex(({ _id }) => _id === id))}
    />
  );
}
