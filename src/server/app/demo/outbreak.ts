/** Invented values for the valley: a wilt that spreads from where three farms meet. */
import { distance, type LatLng } from '../../../domain/geometry/point';
import { round } from '../../../domain/numbers';
import type { Entry } from '../../../domain/readings/entries';
import { seededRandom } from './random';

const SOURCE = { lat: 20.9665, lng: -101.6935 };
/** For each season, how many powers of ten the wilt has gained at its source, and over how many metres. */
const SPREAD = [
  [0.6, 300],
  [1.9, 520],
  [3.1, 880],
] as const;

/** The least and the most of each organism in a field, in powers of ten. */
const USUAL = {
  'Fusarium oxysporum': [1.7, 2.95],
  'Rhizoctonia solani': [0, 3.15],
  'Macrophomina phaseolina': [0, 3.1],
  'Meloidogyne incognita': [-1, 3.2],
  'Trichoderma harzianum': [3.4, 5.8],
} as const;
const DETECTION_LIMIT = 2.3;

function gainOf(test: string, field: number, at: LatLng, season: number): number {
  if (test === 'Meloidogyne incognita') return field % 37 === 20 ? 4.4 - 0.2 * season : 0;
  if (test !== 'Fusarium oxysporum') return 0;
  const [gain, reach] = SPREAD[season] ?? SPREAD[0];
  return gain * Math.exp(-((distance(at, SOURCE) / reach) ** 4));
}

/** A field's values in one of the three seasons, counted from 0. */
export function valleyValues(field: number, at: LatLng, season: number): Entry[] {
  const random = seededRandom(104_729 * (field + 11));
  const scatter = seededRandom(15_485_863 * (field + 1) + 7_368_787 * season);
  const organisms = Object.entries(USUAL).map(([test, [least, most]]): Entry => {
    const usual = random(least, most) + gainOf(test, field, at, season);
    if (usual < DETECTION_LIMIT) return { test, outcome: 'notDetected' };
    const value = Number((10 ** (usual + scatter(-0.16, 0.16))).toPrecision(2));
    return { test, value, unit: 'copies/g' };
  });
  return [
    { test: 'ph', value: round(random(6.1, 7.9) + scatter(-0.1, 0.1), 1) },
    { test: 'organicMatter', value: round(random(0.8, 2.6) + scatter(-0.1, 0.1), 1), unit: '%' },
    {
      test: 'p',
      method: 'olsen',
      value: Math.round(random(6, 38) * scatter(0.9, 1.1)),
      unit: 'mg/kg',
    },
    ...organisms,
  ];
}
