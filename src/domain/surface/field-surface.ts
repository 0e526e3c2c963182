/** What the screens, the PDF and the server all know of a field's map. The estimating loads apart. */
import type { LatLng } from '../geometry/point';
import { groupBy } from '../group';
import { isOrganism, type Reading } from '../readings/reading';
import { amountOf } from '../readings/statistics';
import { meanOf } from './samples';

export const SURFACE_METHODS = ['kriging', 'idw', 'mean', 'none'] as const;
export type SurfaceMethod = (typeof SURFACE_METHODS)[number];

export const MIN_SURFACE_PLACES = 8;
export const MAX_CLASSES = 5;

/** From the least to the most. One hue, so that no class looks good or bad, and any eye can order them. */
const CLASS_COLOURS = ['#f1eef9', '#cbc3e6', '#9e8fcf', '#7158b0', '#43217f'];

export type PlacedReading = Pick<Reading, 'outcome' | 'value' | 'qualifier' | 'unit'> & {
  place: number;
};

export interface MappedSeries extends Pick<Reading, 'kind'> {
  readings: readonly PlacedReading[];
}

export interface Placed {
  location: LatLng;
}

/** `absent` was not detected and has no limit, and `present` has no amount in the map's unit. */
export type PlaceAmount = ReturnType<typeof amountOf>;

/** One amount for each place. Two samples of one place give their mean, geometric for an organism. */
export function amountsByPlace(series: MappedSeries, unit: string): Map<number, PlaceAmount> {
  const conclusive = series.readings.filter(({ outcome }) => outcome !== 'inconclusive');
  function combine(own: PlacedReading[]): PlaceAmount {
    const amounts = own.map((reading) => amountOf({ ...reading, kind: series.kind }, unit));
    const numbers = amounts.filter((amount) => typeof amount === 'number');
    if (numbers.length < 2)
      return numbers[0] ?? (amounts.includes('present') ? 'present' : 'absent');
    return isOrganism(series) ? 10 ** meanOf(numbers.map(Math.log10)) : meanOf(numbers);
  }
  const byPlace = groupBy(conclusive, ({ place }) => place);
  return new Map(Array.from(byPlace, ([place, own]) => [place, combine(own)]));
}

export function numbersAmong(amounts: Iterable<PlaceAmount>): number[] {
  return [...amounts].filter((amount) => typeof amount === 'number').sort((a, b) => a - b);
}

/** Round values that put about as many places in each class. Each is the least value of its class. */
export function classBreaks(amounts: Iterable<PlaceAmount>): number[] {
  const values = numbersAmong(amounts);
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const fifths = Array.from(
    { length: MAX_CLASSES - 1 },
    (_, index) => values[Math.floor(((index + 1) * values.length) / MAX_CLASSES)] ?? least,
  );
  const roundedTo = (digits: number): number[] =>
    [...new Set(fifths.map((value) => Number(value.toPrecision(digits))))].filter(
      (value) => value > least && value <= most,
    );
  const [coarse, fine] = [roundedTo(2), roundedTo(3)];
  const breaks = coarse.length < fine.length ? fine : coarse;
  return breaks.length === 0 && most > least ? [most] : breaks;
}

export function rankOf(value: number, breaks: readonly number[]): number {
  return breaks.filter((least) => value >= least).length;
}

export function classColour(rank: number, breaks: readonly number[]): string {
  const share = breaks.length === 0 ? 0.5 : rank / breaks.length;
  return CLASS_COLOURS[Math.round(share * (CLASS_COLOURS.length - 1))] ?? '';
}
