/** What would make a trial inconclusive. */
import { addDays, type CalendarDate } from '../dates';
import { groupBy } from '../group';
import { testKey } from '../readings/identity';
import { amountOf, commonestUnit } from '../readings/statistics';
import { hasControl, SIDES, type Concern, type Observation, type Trial, type Zone } from './model';
import { ROUND_DAYS, type Slot } from './schedule';

/** With fewer zones a side, only a very large effect stands out from chance. */
const ENOUGH_ZONES = 4;
/** How late a planned sample may be before its round counts as missed. */
const GRACE_DAYS = 7;

interface InZone {
  zone: string;
  day: CalendarDate;
}

/** What is known of a trial besides its results. */
export interface Progress {
  today: CalendarDate;
  /** Samples that were taken and have no result yet. */
  waiting: InZone[];
  /** Planned samples that are still owed. */
  planned: InZone[];
  /** The zones that had an application. */
  treated: string[];
}

const concern = (about: Concern['about'], names: string[], date?: CalendarDate): Concern[] =>
  names.length > 0 ? [{ about, names, date: date ?? null }] : [];

const namesOf = (zones: Zone[]): string[] => zones.map(({ name }) => name);

function without(zones: Zone[], sampled: InZone[]): string[] {
  const ids = new Set(sampled.map(({ zone }) => zone));
  return namesOf(zones.filter(({ _id }) => !ids.has(_id)));
}

function sizeConcerns(trial: Trial): Concern[] {
  const sides = hasControl(trial) ? SIDES : SIDES.slice(0, 1);
  const least = Math.min(
    ...sides.map((one) => trial.zones.filter(({ side }) => side === one).length),
  );
  const abouts = [
    !hasControl(trial) && 'noControl',
    least < ENOUGH_ZONES && (least < 2 ? 'oneZone' : 'fewZones'),
  ] as const;
  return abouts.flatMap((about) => (about ? { about, names: [], date: null } : []));
}

function baselineConcerns(
  { zones, firstApplication }: Trial,
  baseline: InZone[],
  { waiting }: Progress,
): Concern[] {
  if (firstApplication) {
    const inTime = waiting.filter(({ day }) => day <= firstApplication);
    return concern('noBaseline', without(zones, [...baseline, ...inTime]), firstApplication);
  }
  const last = baseline[0] ? addDays(baseline[0].day, ROUND_DAYS) : '';
  const late = new Set(baseline.filter(({ day }) => day > last).map(({ zone }) => zone));
  return [
    ...concern('notSampled', without(zones, [...baseline, ...waiting])),
    ...concern('lateBaseline', namesOf(zones.filter(({ _id }) => late.has(_id)))),
  ];
}

/** A round is missed where others were sampled and a zone was not, or where a planned sample never came. */
function roundConcerns(
  { zones, observations }: Trial,
  slots: Slot[],
  progress: Progress,
): Concern[] {
  const { today, waiting, planned } = progress;
  const isNear = (date: CalendarDate): ((one: { day: CalendarDate }) => boolean) => {
    const [from, to] = [addDays(date, -GRACE_DAYS), addDays(date, ROUND_DAYS)];
    return ({ day }) => day >= from && day <= to;
  };
  const isOver = (day: CalendarDate): boolean => addDays(day, GRACE_DAYS) < today;
  const held = slots.slice(1).filter(({ day }) => isOver(day));
  const skipped = [...groupBy(planned, ({ day }) => day)].filter(
    ([day]) => isOver(day) && !held.some(isNear(day)),
  );
  return [
    ...held.flatMap(({ day, observations: own }) =>
      concern('missedRound', without(zones, [...own, ...waiting.filter(isNear(day))]), day),
    ),
    ...skipped.flatMap(([day, due]) => {
      const owed = zones.filter(({ _id }) => due.some(({ zone }) => zone === _id));
      const taken = [...observations, ...waiting].filter(isNear(day));
      return concern('missedRound', without(owed, taken), day);
    }),
  ];
}

type Series = [Observation, ...Observation[]];

/** Two depths or methods in every sample are no fault. It is when they differ from sample to sample. */
function methodConcerns(slots: Slot[]): Concern[] {
  const all = slots.flatMap(({ observations }) => observations);
  const series = [...groupBy(all, (one) => one.series).values()] as Series[];
  const coverOf = ([first]: Series): string =>
    slots
      .map(({ observations }) => observations.filter((one) => one.series === first.series))
      .map((own) => [...new Set(own.map(({ zone }) => zone))].sort().join())
      .join(' ');
  const mixedMethods = [...groupBy(series, ([first]) => testKey(first) + first.material).values()]
    .filter((own) => own.length > 1 && new Set(own.map(coverOf)).size > 1)
    .flatMap(([own]) => own?.[0].test ?? []);
  const mixedUnits = series.filter((own) => {
    const unit = commonestUnit(own);
    return own.some((one) => one.value !== null && amountOf(one, unit) === 'present');
  });
  return [
    ...concern('mixedMethods', mixedMethods),
    ...concern('mixedUnits', [...new Set(mixedUnits.map(([{ test }]) => test))]),
  ];
}

export function concernsOf(trial: Trial, slots: Slot[], progress: Progress): Concern[] {
  const spoilt = trial.zones.filter(
    ({ _id, side }) => side === 'control' && progress.treated.includes(_id),
  );
  return [
    ...sizeConcerns(trial),
    ...baselineConcerns(trial, slots[0]?.observations ?? [], progress),
    ...roundConcerns(trial, slots, progress),
    ...methodConcerns(slots),
    ...concern('controlTreated', namesOf(spoilt)),
  ];
}
