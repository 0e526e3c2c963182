/** How the results that a frozen trial used have changed since. */
import { groupBy } from '../group';
import { figuresOf } from './figures';
import type { Finding, Observation, Trial } from './model';

/** Either side is empty where a value was added or withdrawn. */
export interface Correction extends Observation {
  before: Observation[];
  after: Observation[];
}

/** A laboratory corrects a sample. History is taken back, and may be imported again. */
const sampleOf = ({ sample, zone, day }: Observation): string => sample ?? `${zone} ${day}`;
const cellOf = (one: Observation): string => `${sampleOf(one)} ${one.series}`;

function written(observations: Observation[]): string {
  return observations
    .map(({ outcome, qualifier, value, unit }) => [outcome, qualifier, value, unit].join())
    .sort()
    .join(' ');
}

export function correctionsOf(
  frozen: Trial,
  current: Observation[],
): { corrections: Correction[]; corrected: Finding[] } {
  const standing = new Set(current.map(({ id }) => id));
  const touched = new Set(frozen.observations.filter(({ id }) => !standing.has(id)).map(sampleOf));
  const isTouched = (one: Observation): boolean => touched.has(sampleOf(one));
  const [was, is] = [frozen.observations.filter(isTouched), current.filter(isTouched)];
  const [before, after] = [groupBy(was, cellOf), groupBy(is, cellOf)];

  const corrections = [...new Map([...is, ...was].map((one) => [cellOf(one), one]))]
    .map(([cell, one]) => ({
      ...one,
      before: before.get(cell) ?? [],
      after: after.get(cell) ?? [],
    }))
    .filter((one) => written(one.before) !== written(one.after))
    .filter((one) => one.before.length > 0 || one.outcome !== 'inconclusive')
    .sort((a, b) => a.day.localeCompare(b.day) || cellOf(a).localeCompare(cellOf(b)));
  if (corrections.length === 0) return { corrections, corrected: [] };
  const observations = [...frozen.observations.filter((one) => !isTouched(one)), ...is];
  const changed = new Set(corrections.map(({ series }) => series));
  const { findings } = figuresOf({ ...frozen, observations });
  return { corrections, corrected: findings.filter(({ series }) => changed.has(series)) };
}
