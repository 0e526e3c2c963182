import { useMemo, type ReactElement } from 'react';
import { extentOf } from '../../../src/domain/geometry/boundary';
import { boundsOf } from '../../../src/domain/geometry/point';
import type { FoundArea, Boundaries } from '../../../src/formats/boundaries/read';
import type { Marker } from '../../../src/map/surface';
import { areaShape } from '../../../src/parts/map/area-shape';
import { MapView } from '../../../src/parts/map/map-view';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

const MAX_FLAGS = 50;
/** From afar a field is all edge, and a white one would not show where there is no imagery. */
const FOUND = { stroke: '#1f78d1', fillOpacity: 0.45 };
const OFFERED = { dashed: true, stroke: '#f2913d', fill: '#f2913d', fillOpacity: 0.25 };

const placeOf = ({ index, geometry, location }: FoundArea) =>
  ({ _id: String(index), status: 'NOT_STARTED', polygon: [], geometry, location }) as const;

/** The file's areas, its tracks dashed, and a flag wherever an outline crosses itself. */
export function PreviewMap({
  found,
  withPoints,
}: {
  found: Boundaries;
  withPoints: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const layers = useMemo(() => {
    const areas = [...found.areas, ...(withPoints ? found.points : [])].map(placeOf);
    const tracks = found.tracks.map(placeOf);
    const markers = found.skipped
      .flatMap(({ index, at }): Marker[] =>
        at ? [{ id: String(index), at, kind: 'flag', text: String(index + 1) }] : [],
      )
      .slice(0, MAX_FLAGS);
    const corners = [...areas, ...tracks].flatMap((place) => {
      const box = boundsOf(extentOf(place));
      return box
        ? [
            { lat: box.south, lng: box.west },
            { lat: box.north, lng: box.east },
          ]
        : [];
    });
    return {
      shapes: [
        ...areas.flatMap((area) => areaShape(area, FOUND)),
        ...tracks.flatMap((track) => areaShape(track, OFFERED)),
      ],
      markers,
      focus: { points: [...corners, ...markers.map(({ at }) => at)], zoom: 18 },
    };
  }, [found, withPoints]);
  return (
    <div className="file-map">
      <MapView inset label={t('preview')} {...layers} />
    </div>
  );
}
