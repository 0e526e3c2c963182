/** Which readings are a zone's baseline, and which round each later one belongs to. */
import type { Application } from '../applications';
import { addDays, daysBetween, type CalendarDate } from '../dates';
import { groupBy } from '../group';
import type { Observation, Trial } from './model';

/** Samples of a zone that are fewer days apart than this are of one occasion. */
const OCCASION_DAYS = 5;
/** The longest that it may take to sample all the zones of one round. */
export const ROUND_DAYS = 21;

export interface Slot {
  day: CalendarDate;
  observations: Observation[];
}

const byDay = (a: { day: string }, b: { day: string }): number =>
  Number(a.day > b.day) - Number(a.day < b.day);

interface Beginning {
  /** The day on which the trial starts. */
  start: CalendarDate;
  sampled: CalendarDate[];
  isOwn: (application: Application) => boolean;
}

/**
 * The day on which the treatment began. Fields are sprayed and fed for other reasons too, so what was
 * entered elsewhere does not count before the start or, in a trial with applications of its own,
 * before the first sample. `applications` are those of the treated zones, oldest first.
 */
export function treatmentDay(
  applications: Application[],
  { start, sampled, isOwn }: Beginning,
): CalendarDate | null {
  const hasOwn = applications.some(isOwn);
  const mayBegin = ({ date }: Application): boolean =>
    date >= start && (!hasOwn || sampled.some((day) => day <= date));
  return applications.find((one) => !one.isPlan && (isOwn(one) || mayBegin(one)))?.date ?? null;
}

/** A sample from the day of the first application is taken to be from before it. */
function splitZone(
  inOrder: Observation[],
  firstApplication: CalendarDate | null,
): [baseline: Observation[], later: Observation[]][] {
  const cutoff = firstApplication ?? addDays(inOrder[0]?.day ?? '', OCCASION_DAYS - 1);
  return [...groupBy(inOrder, ({ series }) => series).values()].map((own) => {
    const before = own.filter(({ day }) => day <= cutoff);
    const baselineDay = before.at(firstApplication ? -1 : 0)?.day;
    return [
      before.filter(({ day }) => day === baselineDay),
      own.filter(({ day }) => day > (baselineDay ?? cutoff)),
    ];
  });
}

/** Whether one of a day's tests was done in the same zone on an earlier occasion of the round. */
function repeats(round: Observation[], next: Observation[], day: CalendarDate): boolean {
  const keyOf = ({ zone, series }: Observation): string => zone + series;
  const earlier = addDays(day, -OCCASION_DAYS);
  const done = new Set(round.filter((one) => one.day <= earlier).map(keyOf));
  return next.some((one) => done.has(keyOf(one)));
}

/** A round ends when it has lasted too long, or when a zone's test comes round again. */
function roundsOf(later: Observation[]): Slot[] {
  const rounds: Slot[] = [];
  const days = [...groupBy(later, ({ day }) => day)].map(([day, observations]) => ({
    day,
    observations,
  }));
  for (const { day, observations } of days.sort(byDay)) {
    const round = rounds.at(-1);
    const isNear = round !== undefined && daysBetween(round.day, day) <= ROUND_DAYS;
    if (isNear && !repeats(round.observations, observations, day))
      round.observations = round.observations.concat(observations);
    else rounds.push({ day, observations });
  }
  return rounds;
}

/** The baseline, and then the rounds. Empty for a trial with no readings. */
export function slotsOf({ observations, firstApplication }: Trial): Slot[] {
  const usable = observations.filter(({ outcome }) => outcome !== 'inconclusive').sort(byDay);
  if (usable.length === 0) return [];
  const parts = [...groupBy(usable, ({ zone }) => zone).values()].flatMap((own) =>
    splitZone(own, firstApplication),
  );
  const baseline = parts.flatMap(([own]) => own).sort(byDay);
  const day = baseline[Math.floor((baseline.length - 1) / 2)]?.day ?? firstApplication ?? '';
  return [{ day, observations: baseline }, ...roundsOf(parts.flatMap(([, later]) => later))];
}
