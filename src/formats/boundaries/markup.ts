import { gpx, kml } from '@tmcw/togeojson';
import type { Element } from '@xmldom/xmldom';
import { IMPORT_LIMITS, withinLimit } from '../../domain/imports';
import { countMatches } from '../text';
import { parseXml } from '../xml';
import { featureOf, type Layer } from './features';
import { WGS84 } from './grid-names';

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const TUPLE = new RegExp(`^${NUMBER},${NUMBER}(?:,${NUMBER})?,?$`, 'i');

/** What the converter makes of styles, which could not name a field. */
const STYLE = /^(stroke|fill|icon|label-|style|_gpxType|coordinateProperties)/;

const within = (parent: Element, tag: string): Element[] => [...parent.getElementsByTagName(tag)];

/** The converter drops a corner that it cannot read, which would change the shape unseen. */
function hasSoundCoordinates(placemark: Element): boolean {
  return within(placemark, 'coordinates').every((element) => {
    const text = (element.textContent ?? '').replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').trim();
    element.textContent = text;
    return text === '' || text.split(' ').every((tuple) => TUPLE.test(tuple));
  });
}

function hasSoundPoints(root: Element): boolean {
  const isNumber = (text: string | null): boolean => Boolean(text) && !Number.isNaN(Number(text));
  return ['trkpt', 'rtept', 'wpt']
    .flatMap((tag) => within(root, tag))
    .every((point) => isNumber(point.getAttribute('lat')) && isNumber(point.getAttribute('lon')));
}

/** KML or GPX, which are always in degrees. */
export function markupLayers(root: 'kml' | 'gpx', text: string): Layer[] {
  const { features: maxFeatures, vertices } = IMPORT_LIMITS;
  withinLimit(
    countMatches(text, /<(\w+:)?(Placemark|trk|rte|wpt)[\s>]/g),
    maxFeatures,
    'too_many_features',
  );
  withinLimit(countMatches(text, /[\s>]-?[\d.]+,-?\d/g), vertices, 'too_many_vertices');
  const document = parseXml(text.replace(/(<\/?)(?:kml|gpx|ns\d+):/g, '$1'));
  const top = document.documentElement;
  if (!top) return [];

  const sound = within(top, 'Placemark').map(hasSoundCoordinates);
  const allSound = root === 'kml' || hasSoundPoints(top);
  const { features } = root === 'kml' ? kml(document, { skipNullGeometry: false }) : gpx(document);
  // After the placemarks come the frames of image overlays and network links, which are not land.
  const drawn = root === 'kml' ? features.slice(0, sound.length) : features;
  const converted = drawn.map(({ geometry, properties }, index) => {
    const own = Object.entries(properties ?? {}).filter(([key]) => !STYLE.test(key));
    const feature = featureOf(geometry, Object.fromEntries(own));
    return { ...feature, damaged: feature.damaged || !allSound || sound[index] === false };
  });
  return [{ features: converted, grid: WGS84 }];
}
