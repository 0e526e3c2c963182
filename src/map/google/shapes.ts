import { windRings } from '../../domain/geometry/boundary';
import { openRing } from '../../domain/geometry/outline';
import { circleRing, type LatLng } from '../../domain/geometry/point';
import type { MapEvents, Paint, Placed, Shape } from '../surface';
import type { GoogleApi } from './api';

type Drawn = google.maps.Polygon | google.maps.Polyline | google.maps.Circle;

/** Google dashes only lines, and only by repeating a symbol along an invisible one. */
function dashes(api: GoogleApi, path: readonly LatLng[], paint: Paint): google.maps.Polyline {
  const icon = {
    path: 'M 0,-3 0,3',
    scale: 1,
    strokeColor: paint.stroke,
    strokeOpacity: 1,
    strokeWeight: paint.weight,
  };
  return new api.Polyline({
    path: [...path],
    clickable: false,
    strokeOpacity: 0,
    icons: [{ icon, offset: '0', repeat: '14px' }],
  });
}

function partsOf(api: GoogleApi, { figure, paint, tappable = false }: Shape): Drawn[] {
  const stroke = {
    clickable: tappable,
    strokeColor: paint.stroke,
    strokeWeight: paint.weight,
    strokeOpacity: paint.dashed ? 0 : 1,
  };
  const fill = { fillColor: paint.fill, fillOpacity: paint.fill ? (paint.fillOpacity ?? 1) : 0 };
  const dashed = (paths: readonly (readonly LatLng[])[]): Drawn[] =>
    paint.dashed ? paths.map((path) => dashes(api, path, paint)) : [];

  if (figure.kind === 'line')
    return [new api.Polyline({ ...stroke, path: [...figure.points] }), ...dashed([figure.points])];
  const closed = (ring: readonly LatLng[]): LatLng[] => [...ring, ...ring.slice(0, 1)];
  if (figure.kind === 'circle') {
    const { centre, radius } = figure;
    const disc = new api.Circle({ ...stroke, ...fill, center: centre, radius });
    return [disc, ...dashed([closed(circleRing(centre, radius))])];
  }
  // Google leaves a hole empty only when it runs against the ring around it.
  const paths = windRings(figure.rings.map(openRing));
  return [new api.Polygon({ ...stroke, ...fill, paths }), ...dashed(paths.map(closed))];
}

export function addShape(
  api: GoogleApi,
  map: google.maps.Map,
  events: MapEvents,
  shape: Shape,
): Placed<Shape> {
  function draw(drawn: Shape): Drawn[] {
    const parts = partsOf(api, drawn);
    for (const part of parts) part.setMap(map);
    parts[0]?.addListener('click', ({ latLng }: google.maps.MapMouseEvent) => {
      if (latLng) events.onTap(latLng.toJSON(), drawn.id);
    });
    return parts;
  }

  let parts = draw(shape);
  const remove = (): void => parts.forEach((part) => part.setMap(null));
  return {
    remove,
    update(next) {
      remove();
      parts = draw(next);
    },
  };
}
