import type L from 'leaflet';
import { Circle } from 'leaflet/src/layer/vector/Circle';
import { Polygon } from 'leaflet/src/layer/vector/Polygon';
import { Polyline } from 'leaflet/src/layer/vector/Polyline';
import type { MapEvents, Placed, Shape } from '../surface';

function pathOf({ figure, paint, tappable = false }: Shape): L.Path {
  const options: L.PolylineOptions = {
    color: paint.stroke,
    weight: paint.weight,
    dashArray: paint.dashed ? '6 8' : undefined,
    fill: paint.fill !== undefined,
    fillColor: paint.fill,
    fillOpacity: paint.fillOpacity ?? 1,
    interactive: tappable,
    bubblingMouseEvents: false,
  };
  if (figure.kind === 'circle')
    return new Circle(figure.centre, { ...options, radius: figure.radius });
  if (figure.kind === 'line') return new Polyline([...figure.points], options);
  return new Polygon(
    figure.rings.map((ring) => [...ring]),
    options,
  );
}

export function addShape(map: L.Map, events: MapEvents, shape: Shape): Placed<Shape> {
  const draw = (drawn: Shape): L.Path =>
    pathOf(drawn)
      .on('click', ({ latlng }) =>
        events.onTap({ lat: latlng.lat, lng: latlng.wrap().lng }, drawn.id),
      )
      .addTo(map);
  let path = draw(shape);
  return {
    update(next) {
      path.remove();
      path = draw(next);
    },
    remove: () => path.remove(),
  };
}
