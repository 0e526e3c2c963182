import type { MapSettings } from '../../contract/operations/installation';
import { OperatorError } from './operator-error';
import type { Environment } from './environment';

type Tiles = NonNullable<MapSettings['tiles']>;

/** `{key}` stands for the operator's own key, from `EDAFO_TILES_KEY`. */
const PRESETS: Record<string, Tiles> = {
  sentinel: {
    url: 'https://tiles.maps.eox.at/wmts/1.0.0/s2cloudless_3857/default/g/{z}/{y}/{x}.jpg',
    credit:
      'Sentinel-2 cloudless by EOX IT Services GmbH (contains modified Copernicus Sentinel data 2016), CC BY 4.0',
    maxZoom: 14,
    storable: true,
  },
  maptiler: {
    url: 'https://api.maptiler.com/tiles/satellite-v2/{z}/{x}/{y}.jpg?key={key}',
    credit: '© MapTiler',
    maxZoom: 20,
    storable: false,
  },
  mapbox: {
    url: 'https://api.mapbox.com/v4/mapbox.satellite/{z}/{x}/{y}.jpg90?access_token={key}',
    credit: '© Mapbox © Maxar',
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
