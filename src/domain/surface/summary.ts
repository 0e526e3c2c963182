import { groupBy } from '../group';
import { groupProperties } from '../readings/grouping';
import { isFound, type Reading, type Test } from '../readings/reading';
import { amountOf } from '../readings/statistics';
import type { PlacedReading } from './field-surface';

type Rated = PlacedReading & Pick<Reading, 'level'>;

interface Summarised<R> extends Pick<Test, 'kind' | 'unit'> {
  readings: readonly R[];
}

export interface Summary<R> {
  /** How many samples gave an answer, in how many it was found, and how many of those are high. */
  tested: number;
  found: number;
  high: number;
  /** Real readings, so that each keeps its digits. What was not detected is the least. */
  least: R | undefined;
  middle: R | undefined;
  most: R | undefined;
  /** How many places have more than one sample. */
  doubled: number;
  /** How many readings are limits. */
  limits: number;
}

export function summaryOf<R extends Rated>({ kind, unit, readings }: Summarised<R>): Summary<R> {
  const tested = readings.filter(({ outcome }) => outcome !== 'inconclusive');
  const ordered = tested
    .flatMap((reading) => {
      const amount = amountOf({ ...reading, kind }, unit);
      return amount === 'present' ? [] : { reading, size: amount === 'absent' ? -1 : amount };
    })
    .sort((a, b) => a.size - b.size)
    .map(({ reading }) => reading);
  const byPlace = [...groupBy(tested, ({ place }) => place).values()];
  return {
    tested: tested.length,
    found: tested.filter(isFound).length,
    high: tested.filter(({ level }) => level === 'high').length,
    least: ordered[0],
    middle: ordered[Math.floor((ordered.length - 1) / 2)],
    most: ordered.at(-1),
    doubled: byPlace.filter(({ length }) => length > 1).length,
    limits: tested.filter(({ qualifier }) => qualifier).length,
  };
}

type Listed = Test & Summarised<Rated> & { depth: { top: number } | null };

/** Threats first, the most often high ahead, then beneficials and soil tests. Topsoil comes before subsoil. */
export function inReadingOrder<S extends Listed>(all: readonly S[]): S[] {
  const byDepth = all.toSorted((a, b) => (a.depth?.top ?? 0) - (b.depth?.top ?? 0));
  const ofKind = (wanted: Test['kind']): S[] => byDepth.filter(({ kind }) => kind === wanted);
  const threats = ofKind('threat')
    .map((series) => ({ series, ...summaryOf(series) }))
    .sort((a, b) => b.high - a.high || b.found - a.found)
    .map(({ series }) => series);
  return [
    ...threats,
    ...ofKind('beneficial'),
    ...groupProperties(byDepth).flatMap(([, own]) => own),
  ];
}
