/** Where a series stands, with one reading for each visit. */
import type { Reading } from './reading';
import {
  changeBetween,
  compareWith,
  leadingOf,
  seriesOf,
  type Comparison,
  type InSeries,
  type Located,
  type Visit,
} from './series';

/**
 * What two visits say of a threat wherever their samples were taken: that it was found nowhere in one
 * of them, or that a sample of the whole area is far above the worst place before.
 */
function compareFields<R extends Reading>(
  before: Visit<R>,
  now: Visit<R>,
): Comparison<R> | undefined {
  const previous = leadingOf(before);
  if (previous.kind !== 'threat') return undefined;
  const change = changeBetween(previous, leadingOf(now));
  const holds = change === 'new' || change === 'cleared' || (change === 'up' && now.length === 1);
  return holds ? { previous, change } : undefined;
}

/** How a series stood at one of its visits. */
export function standingAt<R extends Located>(
  visits: readonly Visit<R>[],
  index: number,
): (R & Comparison<R>) | null {
  const visit = visits[index];
  if (!visit) return null;
  const reading = leadingOf(visit);
  const before = visits[index - 1];
  const ofField = before && compareFields(before, visit);
  return { ...reading, ...(ofField ?? compareWith(before, reading, visit.length === 1)) };
}

/** The latest reading of each series. A later sample that skipped a test leaves it standing. */
export function latestOf<R extends Reading & InSeries>(
  readings: readonly R[],
): (R & Comparison<R>)[] {
  return [...seriesOf(readings).values()].flatMap(
    (visits) => standingAt(visits, visits.length - 1) ?? [],
  );
}
