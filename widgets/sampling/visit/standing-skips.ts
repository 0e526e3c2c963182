import { slotsLeft, type Skip } from '../../../src/domain/visits';

/** The skips that leave a bag out. A colleague with no signal may have taken the part all the same. */
export function standingSkips(visit: Parameters<typeof slotsLeft>[1]): Skip[] {
  const last = Math.max(0, ...visit.skips.map(({ part }) => part));
  const unfilled = new Set(slotsLeft(last, { ...visit, skips: [] }).map(({ part }) => part));
  return visit.skips.filter(({ part }) => unfilled.has(part));
}
