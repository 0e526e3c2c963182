/** Each zone against its own baseline, and the main side against the control. */
import { groupBy } from '../group';
import { PROPERTY_CODES } from '../readings/properties';
import { isFound, isOrganism } from '../readings/reading';
import { amountOf, commonestUnit, type Amount } from '../readings/statistics';
import {
  hasControl,
  type Apart,
  type Figures,
  type Finding,
  type Observation,
  type RoundEffect,
  type Scale,
  type Side,
  type SideChange,
  type Trial,
  type Zone,
} from './model';
import { slotsOf, type Slot } from './schedule';
import { mean, meanInterval, welchInterval } from './statistics';

/** Means and intervals are worked out on the logarithms of amounts that change by a ratio. */
const AXES: Record<Scale, Record<'to' | 'from', (value: number) => number>> = {
  ratio: { to: Math.log, from: Math.exp },
  difference: { to: (value) => value, from: (value) => Number(value.toFixed(10)) },
};

/** One zone's amount at the baseline and in each round, where the test was done. */
type Course = Zone & { amounts: (Amount | undefined)[] };

/** Several samples of a zone on one occasion are still one zone, so they count once. */
function combined(amounts: Amount[], scale: Scale): Amount {
  const numbers = amounts.filter((amount) => typeof amount === 'number');
  const [first] = numbers;
  if (first === undefined) return amounts.includes('present') ? 'present' : 'absent';
  return numbers.length === 1 ? first : AXES[scale].from(mean(numbers.map(AXES[scale].to)));
}

function whyApart(before: Amount | undefined, after: Amount | undefined): Apart {
  if (before === undefined || after === undefined) return 'untested';
  if (before === 'absent') return after === 'absent' ? 'absent' : 'appeared';
  return after === 'absent' ? 'cleared' : 'unquantified';
}

function sideAt(courses: Course[], slot: number, scale: Scale): [SideChange, number[]] {
  const { to, from } = AXES[scale];
  const apart = { cleared: 0, appeared: 0, absent: 0, unquantified: 0, untested: 0 };
  const changes: number[] = [];
  for (const { amounts } of courses) {
    const [before, after] = [amounts[0], amounts[slot]];
    if (typeof before === 'number' && typeof after === 'number')
      changes.push(to(after) - to(before));
    else apart[whyApart(before, after)]++;
  }
  const change = changes.length > 0 ? from(mean(changes)) : null;
  return [{ zones: changes.length, change, ...apart }, changes];
}

function effectAt(courses: Course[], slot: number, scale: Scale): Omit<RoundEffect, 'date'> {
  const { from } = AXES[scale];
  const of = (wanted: Side): Course[] => courses.filter(({ side }) => side === wanted);
  const [main, treated] = sideAt(of('main'), slot, scale);
  const [control, untreated] = sideAt(of('control'), slot, scale);
  const interval = hasControl({ zones: courses })
    ? welchInterval(treated, untreated)
    : meanInterval(treated);
  return {
    main,
    control,
    ratio: main.zones > 0 && control.zones > 0 ? from(mean(treated) - mean(untreated)) : null,
    low: interval && from(interval.low),
    high: interval && from(interval.high),
  };
}

function findingOf(subject: Observation, zones: Zone[], slots: Slot[]): Finding {
  const { series, test, kind, method, material, depth } = subject;
  const scale = isOrganism(subject) ? 'ratio' : 'difference';
  const all = slots.flatMap(({ observations }) => observations);
  const unit = commonestUnit(all);
  const byZone = slots.map(({ observations }) => groupBy(observations, ({ zone }) => zone));
  const courses = zones.map((zone) => ({
    ...zone,
    amounts: byZone.map((slot) => {
      const amounts = slot.get(zone._id)?.map((one) => amountOf(one, unit));
      return amounts && combined(amounts, scale);
    }),
  }));
  const lines = courses
    .filter(({ amounts }) => amounts.some((amount) => amount !== undefined))
    .map(({ _id, amounts }) => ({
      zone: _id,
      amounts: amounts.map((amount) => (typeof amount === 'number' ? amount : null)),
      notDetected: amounts.flatMap((amount, slot) => (amount === 'absent' ? slot : [])),
    }));
  const rounds = slots.flatMap(({ day, observations }, slot) =>
    slot > 0 && observations.length > 0 ? { date: day, ...effectAt(courses, slot, scale) } : [],
  );
  const usesLimits = all.some(({ qualifier }) => qualifier);
  return { series, test, kind, method, material, depth, unit, scale, usesLimits, lines, rounds };
}

function inOrder(a: Finding, b: Finding): number {
  const rank = ({ kind, test }: Finding): number => {
    if (kind !== 'property') return kind === 'threat' ? -2 : -1;
    const builtIn = PROPERTY_CODES.findIndex((code) => code === test);
    return builtIn < 0 ? PROPERTY_CODES.length : builtIn;
  };
  return rank(a) - rank(b) || a.series.localeCompare(b.series, 'en', { numeric: true });
}

export function figuresOf(trial: Trial, slots = slotsOf(trial)): Figures {
  const used = slots.flatMap(({ observations }) => observations);
  const found = used.filter(isFound);
  const subjects = new Map(found.map((one) => [one.series, one]));
  const bySeries = slots.map(({ observations }) => groupBy(observations, ({ series }) => series));
  const findings = [...subjects.values()].map((subject) => {
    const own = slots.map(({ day }, slot) => ({
      day,
      observations: bySeries[slot]?.get(subject.series) ?? [],
    }));
    return findingOf(subject, trial.zones, own);
  });
  const foundNames = new Set(found.map(({ test }) => test));
  const unfound = used.filter((one) => isOrganism(one) && !subjects.has(one.series));
  return {
    days: slots.map(({ day }) => day),
    findings: findings.sort(inOrder),
    neverFound: [...new Set(unfound.map(({ test }) => test))].filter((one) => !foundNames.has(one)),
  };
}
