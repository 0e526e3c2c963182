/** What the treated zones yielded, beside the control or beside their own previous harvest. */
import type { CalendarDate } from '../dates';
import { groupBy } from '../group';
import { HECTARES_PER_ACRE } from '../units';
import { hasControl, type Side, type Zone } from './model';
import { mean, meanInterval, welchInterval } from './statistics';
import type { Yields } from './worth';

export interface Harvest {
  zone: string;
  crop: string;
  plantDate: CalendarDate;
  harvestDate: CalendarDate;
  /** Tonnes a hectare, or null where none was recorded. */
  yield: number | null;
}

interface Season {
  /** The crops that the treatment is for. */
  crops: readonly string[];
  /** From the start of the treatment to its end. */
  from: CalendarDate;
  to: CalendarDate;
  today: CalendarDate;
}

export function perHectare(tonnes: number | null, unit: 'HECTARE' | 'ACRE' | null): number | null {
  return tonnes !== null && unit === 'ACRE' ? tonnes / HECTARES_PER_ACRE : tonnes;
}

/** Each zone's first harvest of the treated crop. A yield for a harvest still to come is only a hope. */
function treatedHarvests(harvests: Harvest[], { crops, from, to, today }: Season): Harvest[] {
  const grown = harvests.filter(
    ({ crop, plantDate, harvestDate }) =>
      crops.includes(crop) && harvestDate > from && plantDate <= to,
  );
  const firsts = [...groupBy(grown, ({ zone }) => zone).values()]
    .flatMap((own) => own.slice(0, 1))
    .filter((harvest) => harvest.yield !== null && harvest.harvestDate <= today);
  // Yields of different crops cannot be averaged.
  return (
    [...groupBy(firsts, ({ crop }) => crop).values()].sort((a, b) => b.length - a.length)[0] ?? []
  );
}

/** Null unless there are yields on both sides of the comparison. `harvests` are oldest first. */
export function yieldsOf(zones: Zone[], harvests: Harvest[], season: Season): Yields | null {
  const treated = treatedHarvests(harvests, season);
  const on = (wanted: Side): Harvest[] =>
    treated.filter(({ zone }) => zones.some(({ _id, side }) => _id === zone && side === wanted));
  const previous = ({ zone, crop }: Harvest): Harvest | undefined =>
    harvests.findLast(
      (one) =>
        one.zone === zone &&
        one.crop === crop &&
        one.harvestDate <= season.from &&
        one.yield !== null,
    );
  const isControlled = hasControl({ zones });
  const own = isControlled ? on('main') : on('main').filter(previous);
  const others = isControlled ? on('control') : own.flatMap((one) => previous(one) ?? []);
  if (!own[0] || !others[0]) return null;

  const [a = [], b = []] = [own, others].map((side) => side.map((one) => one.yield ?? 0));
  const interval = isControlled
    ? welchInterval(a, b)
    : meanInterval(a.map((value, at) => value - (b[at] ?? 0)));
  return {
    crop: own[0].crop,
    main: { zones: a.length, mean: mean(a) },
    other: { zones: b.length, mean: mean(b) },
    difference: mean(a) - mean(b),
    low: interval?.low ?? null,
    high: interval?.high ?? null,
  };
}
