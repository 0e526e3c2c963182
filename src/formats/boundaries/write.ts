import type { Boundary, MultiPolygon } from '../../domain/geometry/boundary';
import { positionsOf } from '../../domain/geometry/imported';
import { FINEST_DECIMALS } from '../../domain/geometry/outline';
import type { LatLng } from '../../domain/geometry/point';

export interface ExportedArea extends Boundary {
  name: string;
  areaSize: number;
}

export interface Waypoint {
  name: string;
  at: LatLng;
  /** ISO. */
  time?: string | null;
  description?: string;
}

export const GPX_TYPE = 'application/gpx+xml';

const XML_START = '<?xml version="1.0" encoding="UTF-8"?>';

/** XML cannot hold a control character, even escaped. */
function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const tag = (name: string, ...inner: string[]): string => `<${name}>${inner.join('')}</${name}>`;

/** Never in exponent form, which a point near the equator would get and GPX does not allow. */
const degrees = (value: number): string => value.toFixed(FINEST_DECIMALS).replace(/\.?0+$/, '');

function polygonsOf({ polygon, geometry }: Boundary): MultiPolygon['coordinates'] {
  return geometry?.coordinates ?? (polygon.length > 0 ? [[positionsOf(polygon)]] : []);
}

function geoJsonGeometry(area: Boundary): object | null {
  const [first, ...more] = polygonsOf(area);
  if (more.length > 0) return { type: 'MultiPolygon', coordinates: [first, ...more] };
  if (first) return { type: 'Polygon', coordinates: first };
  return area.location && { type: 'Point', coordinates: [area.location.lng, area.location.lat] };
}

/** An area with no outline is written as a point. */
export function writeGeoJson(areas: readonly ExportedArea[]): string {
  const features = areas.map((area) =>
    JSON.stringify({
      type: 'Feature',
      properties: { name: area.name, hectares: area.areaSize },
      geometry: geoJsonGeometry(area),
    }),
  );
  return `{"type":"FeatureCollection","features":[\n${features.join(',\n')}\n]}\n`;
}

function kmlCoordinates(positions: number[][]): string {
  return tag('coordinates', positions.map((position) => position.map(degrees).join()).join(' '));
}

function kmlGeometry(area: Boundary): string {
  const polygons = polygonsOf(area).map((rings) =>
    tag(
      'Polygon',
      ...rings.map((ring, index) =>
        tag(
          index === 0 ? 'outerBoundaryIs' : 'innerBoundaryIs',
          tag('LinearRing', kmlCoordinates(ring)),
        ),
      ),
    ),
  );
  if (polygons.length > 1) return tag('MultiGeometry', ...polygons);
  const { location } = area;
  return (
    polygons[0] ?? (location ? tag('Point', kmlCoordinates([[location.lng, location.lat]])) : '')
  );
}

/** Without it, Google Earth hides each field under solid white. */
const KML_STYLE = `<Style id="area">${[
  tag('LineStyle', tag('color', 'ffffffff'), tag('width', '2')),
  tag('PolyStyle', tag('color', '556bb84c')),
].join('')}</Style>`;

export function writeKml(areas: readonly ExportedArea[]): string {
  const placemarks = areas.map((area) =>
    tag('Placemark', tag('name', escaped(area.name)), tag('styleUrl', '#area'), kmlGeometry(area)),
  );
  const start = [XML_START, '<kml xmlns="http://www.opengis.net/kml/2.2"><Document>', KML_STYLE];
  return [...start, ...placemarks, '</Document></kml>\n'].join('\n');
}

export function writeGpx(waypoints: readonly Waypoint[]): string {
  const lines = waypoints.map(({ name, at, time, description }) => {
    const details = [
      time ? tag('time', time) : '',
      tag('name', escaped(name)),
      description ? tag('desc', escaped(description)) : '',
    ];
    return `<wpt lat="${degrees(at.lat)}" lon="${degrees(at.lng)}">${details.join('')}</wpt>`;
  });
  const root = '<gpx version="1.1" creator="Edafo" xmlns="http://www.topografix.com/GPX/1/1">';
  return [XML_START, root, ...lines, '</gpx>\n'].join('\n');
}
