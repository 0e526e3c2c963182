/** Where a trial's chart puts things, for the screen and the PDF. Both axes run from 0 to 1, y upwards. */
import { daysBetween, type CalendarDate } from '../dates';
import { linearScale, logScale, seriesColour } from '../scales';
import { SIDES, type Finding, type Side, type Zone } from './model';

/** From the colour-blind-safe palette. The control is dashed as well. */
export const SIDE_COLOURS: Record<Side, string> = {
  main: seriesColour(0),
  control: seriesColour(1),
};

export interface Point {
  x: number;
  y: number;
}

export interface SideDrawing {
  side: Side;
  /** One run for each unbroken stretch of a zone's amounts. */
  runs: Point[][];
  /** From the side's typical baseline, by its change in each round. */
  typical: Point[];
  notDetected: { x: number; count: number }[];
}

export interface TrialChart {
  ticks: { value: number; y: number }[];
  days: { day: CalendarDate; x: number }[];
  applications: number[];
  sides: SideDrawing[];
}

interface Setting {
  zones: Zone[];
  days: CalendarDate[];
  applied: CalendarDate[];
}

/** No line leads through a round in which a zone's organism was not detected. */
function runsOf(points: (Point | null)[], breaks: number[]): Point[][] {
  const runs: Point[][] = [[]];
  points.forEach((point, slot) => {
    if (breaks.includes(slot)) runs.push([]);
    else if (point) runs.at(-1)?.push(point);
  });
  return runs.filter(({ length }) => length > 0);
}

function typicalOf(amounts: number[], isRatio: boolean): number {
  const sum = amounts.reduce((total, amount) => total + (isRatio ? Math.log(amount) : amount), 0);
  return isRatio ? Math.exp(sum / amounts.length) : sum / amounts.length;
}

/** Null when there is no amount to draw. */
export function chartOf(finding: Finding, { zones, days, applied }: Setting): TrialChart | null {
  const { lines, rounds } = finding;
  const isRatio = finding.scale === 'ratio';
  const sideOf = new Map(zones.map(({ _id, side }) => [_id, side]));
  const sides = SIDES.map((side) => {
    const own = lines.filter(({ zone }) => sideOf.get(zone) === side);
    const baselines = own.flatMap(({ amounts }) => amounts[0] ?? []);
    const start = typicalOf(baselines, isRatio);
    const later = rounds.flatMap(({ date, [side]: { change } }) =>
      change === null ? [] : { day: date, amount: isRatio ? start * change : start + change },
    );
    const typical = baselines.length > 0 ? [{ day: days[0] ?? '', amount: start }, ...later] : [];
    return { side, own, typical };
  });
  const amounts = [
    ...lines.flatMap((line) => line.amounts.filter((amount) => amount !== null)),
    ...sides.flatMap(({ typical }) => typical.map(({ amount }) => amount)),
  ];
  if (amounts.length === 0) return null;

  const scale = (isRatio ? logScale : linearScale)(amounts, 4);
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const xOf = (day: CalendarDate): number =>
    first === last ? 0.5 : daysBetween(first, day) / daysBetween(first, last);
  const xs = days.map(xOf);
  const pointAt = (amount: number | null, slot: number): Point | null =>
    amount === null ? null : { x: xs[slot] ?? 0, y: scale.place(amount) };
  return {
    ticks: scale.ticks.map((value) => ({ value, y: scale.place(value) })),
    days: days.map((day) => ({ day, x: xOf(day) })),
    applications: [...new Set(applied.filter((day) => day >= first && day <= last))].map(xOf),
    sides: sides.map(({ side, own, typical }) => ({
      side,
      runs: own.flatMap((line) => runsOf(line.amounts.map(pointAt), line.notDetected)),
      typical: typical.map(({ day, amount }) => ({ x: xOf(day), y: scale.place(amount) })),
      notDetected: xs
        .map((x, slot) => ({
          x,
          count: own.filter((line) => line.notDetected.includes(slot)).length,
        }))
        .filter(({ count }) => count > 0),
    })),
  };
}

/** The days to name under a chart: both ends, and those between that have `room` on each side. */
export function labelledDays({ days }: TrialChart, room: number): TrialChart['days'] {
  let taken = -Infinity;
  return days.filter(({ x }, at) => {
    const fits = at === 0 || at === days.length - 1 || (x - taken >= room && 1 - x >= room);
    if (fits) taken = x;
    return fits;
  });
}

/** An effect and its interval on an axis whose middle is no change. */
export function intervalPlaces(
  { scale }: Pick<Finding, 'scale'>,
  [low, estimate, high]: [number, number, number],
): [number, number, number] {
  const offset = (value: number): number => (scale === 'ratio' ? Math.log(value) : value);
  const reach = 1.1 * Math.max(Math.abs(offset(low)), Math.abs(offset(high)));
  const place = (value: number): number => 0.5 + offset(value) / reach / 2;
  return [place(low), place(estimate), place(high)];
}
