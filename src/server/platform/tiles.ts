import mapboxLogo from '@iconify-icons/logos/mapbox';
import type { MapSettings } from '../../contract/operations/installation';
import { OperatorError } from './operator-error';
import type { Environment } from './environment';

type Tiles = NonNullable<MapSettings['tiles']>;

const MAPBOX_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${mapboxLogo.width} ${mapboxLogo.height}">${mapboxLogo.body}</svg>`;

function creditOf(...links: [text: string, url: string][]): Pick<Tiles, 'credit' | 'links'> {
  return {
    credit: links.map(([text]) => text).join(' '),
    links: links.map(([text, url]) => ({ text, url })),
  };
}

/** `{key}` stands for the operator's own key, from `EDAFO_TILES_KEY`. */
const PRESETS: Record<string, Tiles> = {
  sentinel: {
    url: 'https://tiles.maps.eox.at/wmts/1.0.0/s2cloudless_3857/default/g/{z}/{y}/{x}.jpg',
    ...creditOf(
      ['Sentinel-2 cloudless, https://s2maps.eu,', 'https://s2maps.eu'],
      [
        'by EOX IT Services GmbH (contains modified Copernicus Sentinel data 2016),',
        'https://eox.at',
      ],
      ['CC BY 4.0', 'https://creativecommons.org/licenses/by/4.0/'],
    ),
    maxZoom: 14,
    storable: true,
  },
  maptiler: {
    url: 'https://api.maptiler.com/tiles/satellite-v2/{z}/{x}/{y}.jpg?key={key}',
    ...creditOf(
      ['© MapTiler', 'https://www.maptiler.com/copyright/'],
      ['© OpenStreetMap contributors', 'https://www.openstreetmap.org/copyright'],
    ),
    logo: {
      name: 'MapTiler',
      image: 'https://api.maptiler.com/resources/logo.svg',
      url: 'https://www.maptiler.com',
    },
    maxZoom: 20,
    storable: false,
  },
  mapbox: {
    url: 'https://api.mapbox.com/v4/mapbox.satellite/{z}/{x}/{y}.jpg90?access_token={key}',
    ...creditOf(
      ['© Mapbox', 'https://www.mapbox.com/about/maps/'],
      ['© OpenStreetMap', 'https://www.openstreetmap.org/copyright'],
      ['© Maxar', 'https://www.maxar.com/'],
      ['Improve this map', 'https://www.mapbox.com/map-feedback/'],
    ),
    logo: {
      name: 'Mapbox',
      image: `data:image/svg+xml,${encodeURIComponent(MAPBOX_SVG)}`,
      url: 'https://www.mapbox.com/',
    },
    maxZoom: 20,
    storable: false,
  },
};

export function tilesFrom(env: Environment): Tiles | null {
  const choice = env.EDAFO_TILES || 'sentinel';
  if (choice === 'none') return null;

  const preset = Object.hasOwn(PRESETS, choice) ? PRESETS[choice] : undefined;
  if (preset) {
    if (preset.url.includes('{key}') && !env.EDAFO_TILES_KEY) {
      throw new OperatorError(`EDAFO_TILES=${choice} needs your key in EDAFO_TILES_KEY.`);
    }
    const key = encodeURIComponent(env.EDAFO_TILES_KEY ?? '');
    return { ...preset, url: preset.url.replace('{key}', key) };
  }

  const isTemplate = ['{x}', '{y}', '{z}'].every((part) => choice.includes(part));
  if (isTemplate && /^https?:\/\//.test(choice)) {
    const storable = env.EDAFO_TILES_STORABLE === 'true';
    return { url: choice, credit: env.EDAFO_TILES_CREDIT ?? '', maxZoom: 19, storable };
  }
  const names = Object.keys(PRESETS).join(', ');
  throw new OperatorError(`EDAFO_TILES must be none, ${names}, or a URL with {z}, {x} and {y}.`);
}
