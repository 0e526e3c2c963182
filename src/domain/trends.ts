import { NOTABLE_FACTOR, type Reading, type Readings } from './findings';
import { fold } from './text';

/** What one sample says of one organism. The five are different things, and none is drawn as 0. */
export type Observation<R> =
  | { kind: 'untested' | 'absent' }
  /** `limit` is a bound such as `<100`, and `present` has no amount that a log axis can hold. */
  | { kind: 'amount' | 'limit'; reading: R; value: number }
  | { kind: 'present'; reading: R };

export interface Trend<R> {
  name: string;
  unit: string;
  group: 'threats' | 'beneficials';
  /** One for each measurement, in their order. */
  observations: Observation<R>[];
}

function observe<R extends Reading>(
  { threats, beneficials, notDetecteds }: Readings<R>,
  name: string,
  unit: string,
): Observation<R> {
  const isNamed = (reading: R): boolean => fold(reading.name) === fold(name);
  if (notDetecteds.some(isNamed)) return { kind: 'absent' };
  const reading = [...threats, ...beneficials].find(isNamed);
  if (!reading) return { kind: 'untested' };
  const { concentration: value, qualifier, umc = '' } = reading;
  if (!value || umc !== unit) return { kind: 'present', reading };
  return { kind: qualifier ? 'limit' : 'amount', reading, value };
}

/**
 * The course of each organism that was ever detected, in measurements given oldest first. Amounts
 * in different units do not compare, so each unit has a trend of its own.
 */
export function trendsOf<R extends Reading>(measurements: readonly Readings<R>[]): Trend<R>[] {
  const found = measurements.toReversed().flatMap((readings) =>
    (['threats', 'beneficials'] as const).flatMap((group) =>
      readings[group].map(({ name, umc: unit = '', concentration }) => ({
        identity: { name, unit, group },
        key: fold(name),
        isQuantified: Boolean(concentration),
      })),
    ),
  );
  const quantified = new Set(found.filter((one) => one.isQuantified).map(({ key }) => key));
  const trends = new Map<string, Trend<R>>();
  for (const { identity, key, isQuantified } of found) {
    const trendKey = isQuantified ? `${key}\n${identity.unit}` : key;
    if (trends.has(trendKey) || (!isQuantified && quantified.has(key))) continue;
    const observations = measurements.map((one) => observe(one, identity.name, identity.unit));
    trends.set(trendKey, { ...identity, observations });
  }
  return [...trends.values()];
}

/**
 * How an amount compares with the trend's first, where that is notable. Slow change hides between
 * neighbouring samples, and shows only over several.
 */
export function sinceFirst(
  { observations }: Trend<unknown>,
  at: number,
): { first: number; direction: 'up' | 'down'; factor: number } | null {
  const first = observations.findIndex(({ kind }) => kind === 'amount');
  const [from, to] = [observations[first], observations[at]];
  if (from?.kind !== 'amount' || to?.kind !== 'amount') return null;
  const factor = Math.max(to.value / from.value, from.value / to.value);
  if (factor < NOTABLE_FACTOR) return null;
  const direction = to.value > from.value ? 'up' : 'down';
  return { first, direction, factor: Number(factor.toPrecision(2)) };
}

/** The organisms that were looked for and never found. */
export function neverDetected(measurements: readonly Readings[]): string[] {
  const names = new Map(
    measurements.flatMap(({ notDetecteds }) => notDetecteds.map(({ name }) => [fold(name), name])),
  );
  for (const { threats, beneficials } of measurements) {
    for (const { name } of [...threats, ...beneficials]) names.delete(fold(name));
  }
  return [...names.values()];
}
