/** The one definition of "previous", "latest", rising and falling. */
import { groupBy } from '../group';
import { isFound, isOrganism, seriousness, type Change, type Reading } from './reading';
import { convert } from './units';

/** Anything that has its place in a series. `date` is an ISO instant. */
export interface InSeries {
  series: string;
  date: string;
  outcome?: Reading['outcome'];
}

/** qPCR replicates commonly differ by a cycle, which is a factor of two: less is not a change. */
export const NOTABLE_FACTOR = 2;

/** What one series holds for one occasion. It has several items when a visit had several samples. */
export type Visit<Item> = [Item, ...Item[]];

/** Each series' visits, oldest first. An inconclusive reading says nothing, so it is skipped. */
export function seriesOf<Item extends InSeries>(
  items: readonly Item[],
): Map<string, Visit<Item>[]> {
  const inOrder = items
    .filter(({ outcome }) => outcome !== 'inconclusive')
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  return new Map(
    Array.from(
      groupBy(inOrder, ({ series }) => series),
      ([series, own]) => [series, [...groupBy(own, ({ date }) => date).values()] as Visit<Item>[]],
    ),
  );
}

/** The last visit before an item's own. */
export function visitBefore<Item extends InSeries>(
  all: Map<string, Visit<Item>[]>,
  { series, date }: InSeries,
): Visit<Item> | undefined {
  return all.get(series)?.findLast(([item]) => Date.parse(item.date) < Date.parse(date));
}

/** The reading that stands for a visit: a threat's worst, and any other test's middle one. */
export function leadingOf<R extends Reading>(visit: Visit<R>): R {
  const [first] = visit;
  const size = ({ value, unit }: R): number =>
    value === null ? -1 : (convert(value, unit, first.unit) ?? value);
  const isThreat = first.kind === 'threat';
  const ordered = visit.toSorted(
    (a, b) => (isThreat ? seriousness(a) - seriousness(b) : 0) || size(a) - size(b),
  );
  return ordered.at(isThreat ? -1 : Math.floor((ordered.length - 1) / 2)) ?? first;
}

/** The least and the most that a reading allows, in a unit. Null when it has no such amount. */
function boundsOf({ value, qualifier, unit }: Reading, wanted: string): [number, number] | null {
  const amount = value === null ? null : convert(value, unit, wanted);
  if (amount === null) return null;
  return [qualifier === '<' ? 0 : amount, qualifier === '>' ? Infinity : amount];
}

/** Null when the two do not say how it changed: their units differ, or their limits overlap. */
export function changeBetween(before: Reading, now: Reading): Change | null {
  if (now.outcome === 'inconclusive') return null;
  if (isFound(before) !== isFound(now)) return isFound(now) ? 'new' : 'cleared';
  const [was, is] = [boundsOf(before, now.unit), boundsOf(now, now.unit)];
  if (!was || !is) return null;
  const factor = isOrganism(now) ? NOTABLE_FACTOR : 1;
  const exceeds = (least: number, most: number): boolean => least > most && least >= most * factor;
  if (exceeds(is[0], was[1])) return 'up';
  if (exceeds(was[0], is[1])) return 'down';
  return before.qualifier || now.qualifier ? null : 'steady';
}

export interface Comparison<R> {
  previous: R | null;
  change: Change | null;
}

/** A reading of one part or point of an area has its coordinates. */
export type Located = Reading & { lat?: number | null; lng?: number | null };

/** About a metre, so that a file which rounds its coordinates another way is still the same. */
const NEAR_DEGREES = 1e-5;

type Point = Pick<Located, 'lat' | 'lng'>;

/** Both are of the whole area, or of one point in it. */
export function isSamePlace(a: Point, b: Point): boolean {
  const isNear = (one?: number | null, other?: number | null): boolean =>
    Math.abs((one ?? 0) - (other ?? 0)) <= NEAR_DEGREES;
  return isNear(a.lat, b.lat) && isNear(a.lng, b.lng);
}

/**
 * Lone samples of an area are compared with each other. Several samples of one visit are different
 * places, so each is compared only with the earlier sample of its own part or point.
 */
export function compareWith<R extends Located>(
  before: Visit<R> | undefined,
  now: Located,
  isAlone = true,
): Comparison<R> {
  const isLone = before?.length === 1 && isAlone;
  const [only, second] = isLone ? before : (before ?? []).filter((one) => isSamePlace(one, now));
  const isKnownPlace = isLone || typeof now.lat === 'number';
  const previous = only && !second && isKnownPlace ? only : null;
  return { previous, change: previous && changeBetween(previous, now) };
}
