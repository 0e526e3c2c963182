import type { ClassedZones, FieldSeries, FieldValues } from '../../../contract/results/field-maps';
import { groupBy } from '../../../domain/group';
import { round } from '../../../domain/numbers';
import { depthToTyped } from '../../../domain/readings/depth';
import { convert } from '../../../domain/readings/units';
import { amountsByPlace, rankOf } from '../../../domain/surface/field-surface';
import { isPerAcre } from '../../../domain/surface/rates';
import { inReadingOrder } from '../../../domain/surface/summary';
import { HECTARES_PER_ACRE } from '../../../domain/units';
import type { Layer, LayerColumn, LayerFeature } from '../../../formats/layers/layer';

/** The map as it is shown. */
export interface Scene {
  values: FieldValues;
  series: FieldSeries;
  unit: string;
  breaks: number[];
  zones: ClassedZones['zones'];
}

type Reading = FieldSeries['readings'][number];
type TitleOf = (series: FieldSeries) => string;

const column = (key: string, type: LayerColumn['type'], title = key): LayerColumn => ({
  key,
  title,
  type,
});
const inHectares = (hectares: number): number => round(hectares, 4);

/** What a number alone would hide: a limit, an outcome with no amount, or another unit. */
function noteOn(reading: Reading, unit: string): string {
  if (reading.outcome !== 'amount') return reading.outcome;
  const isOtherUnit = numberOf(reading, unit) === null;
  return isOtherUnit
    ? `${reading.qualifier ?? ''}${reading.digits} ${reading.unit}`
    : (reading.qualifier ?? '');
}

function numberOf({ value, unit: own }: Reading, unit: string): number | null {
  return value === null || own === unit ? value : convert(value, own, unit);
}

/** A feature for each sample, with every test at the depth that is shown. */
export function placesLayer(
  { values, series }: Scene,
  as: 'cells' | 'points',
  titleOf: TitleOf,
): Layer {
  const depth = depthToTyped(series.depth);
  const tests = inReadingOrder(values.series)
    .filter((one) => depthToTyped(one.depth) === depth)
    .map((one) => ({
      ...one,
      title: [titleOf(one), one.unit].filter(Boolean).join(', '),
      byPlace: groupBy(one.readings, ({ place }) => place),
      hasNotes: one.readings.some((reading) => noteOn(reading, one.unit)),
    }));
  const columns = tests.flatMap(({ test, title, hasNotes }) => [
    column(test, 'number', title),
    ...(hasNotes ? [column(`q_${test}`, 'text', `${title} (<, >)`)] : []),
  ]);

  const features = values.places.flatMap(({ label, location, geometry, hectares }, place) => {
    const shape = as === 'points' ? location : geometry;
    const samples = Math.max(...tests.map(({ byPlace }) => byPlace.get(place)?.length ?? 0));
    const cellsOf = (nth: number): LayerFeature['values'] =>
      tests.flatMap(({ byPlace, unit, hasNotes }) => {
        const reading = byPlace.get(place)?.[nth];
        const number = reading ? numberOf(reading, unit) : null;
        return hasNotes ? [number, reading ? noteOn(reading, unit) : null] : [number];
      });
    const about = [label, values.date, depth, inHectares(hectares)];
    return shape
      ? Array.from({ length: samples }, (_, nth) => ({
          shape,
          values: [...about, ...cellsOf(nth)],
        }))
      : [];
  });
  const about = [
    ...['part', 'date', 'depth_cm'].map((key) => column(key, 'text')),
    column('hectares', 'number'),
  ];
  return { columns: [...about, ...columns], features };
}

/** The land in each class: the surface's zones or, with none shown, the cells that have an amount. */
export function classedLand({ values, series, unit, breaks, zones }: Scene): Scene['zones'] {
  if (zones.length > 0) return zones;
  return [...amountsByPlace(series, unit)].flatMap(([place, amount]) => {
    const { geometry, hectares = 0 } = values.places[place] ?? {};
    return geometry && typeof amount === 'number'
      ? { geometry, hectares, rank: rankOf(amount, breaks) }
      : [];
  });
}

export interface Rates {
  product: string;
  unit: string;
  byRank: number[];
}

/** With `rates` it is a rate map, whose first column is the rate, where a terminal looks for it. */
export function classesLayer(scene: Scene, titleOf: TitleOf, rates?: Rates): Layer {
  const { series, unit, breaks } = scene;
  // A rate per acre times the hectares would be a wrong amount.
  const inAcres = rates !== undefined && isPerAcre(rates.unit);
  const rated = [column('rate', 'number'), column('rate_unit', 'text'), column('product', 'text')];
  return {
    columns: [
      ...(rates ? rated : []),
      ...['class', 'at_least', 'under', inAcres ? 'acres' : 'hectares'].map((key) =>
        column(key, 'number'),
      ),
      ...['test', 'test_unit'].map((key) => column(key, 'text')),
    ],
    features: classedLand(scene).map(({ rank, geometry, hectares }) => ({
      shape: geometry,
      values: [
        ...(rates ? [rates.byRank[rank] ?? null, rates.unit, rates.product] : []),
        ...[rank + 1, breaks[rank - 1] ?? null, breaks[rank] ?? null],
        round(inAcres ? hectares / HECTARES_PER_ACRE : hectares, 4),
        ...[titleOf(series), unit],
      ],
    })),
  };
}
