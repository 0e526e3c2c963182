import { groupBy } from './group';
import { testKey } from './readings/identity';
import { isFound, isOrganism, type Reading } from './readings/reading';
import { latestOf } from './readings/latest';
import type { InSeries } from './readings/series';
import { convert } from './readings/units';

type Dated = Reading & InSeries;
type Sides<Each> = Record<'main' | 'secondary', Each>;

interface OrganismTally {
  name: string;
  tested: number;
  detected: number;
  /** Of the zones where it was quantified. Null if there are none, or their units do not convert. */
  concentration: number | null;
  unit: string;
}

export interface SideSummary {
  zones: number;
  ph: number | null;
  /** In percent. */
  organicMatter: number | null;
  organisms: OrganismTally[];
}

function mean(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : null;
}

function amountsIn(readings: readonly Reading[], unit: string): (number | null)[] {
  return readings.flatMap((reading) =>
    reading.value === null || reading.qualifier ? [] : [convert(reading.value, reading.unit, unit)],
  );
}

/** Concentrations span powers of ten, so the mean is geometric. "Not detected" is no zero in it. */
function typicalAmount(
  readings: readonly Reading[],
): Pick<OrganismTally, 'concentration' | 'unit'> {
  const quantified = readings.filter(({ value, qualifier }) => value && !qualifier);
  const unit = quantified[0]?.unit ?? '';
  const amounts = amountsIn(quantified, unit);
  const power = amounts.every((amount) => amount !== null) ? mean(amounts.map(Math.log10)) : null;
  if (power === null) return { concentration: null, unit: '' };
  return { concentration: Number((10 ** power).toPrecision(3)), unit };
}

/** Methods and depths are never averaged, so each test takes the series that most zones have. */
function commonestSeries(latest: readonly Dated[]): Map<string, string> {
  const ranked = [...groupBy(latest, ({ series }) => series).values()].sort(
    (a, b) => a.length - b.length,
  );
  return new Map(
    ranked.flatMap(([first]) => (first ? [[testKey(first), first.series] as const] : [])),
  );
}

function summarise(zones: readonly Dated[][], chosen: Map<string, string>): SideSummary {
  const alike = zones.flat().filter((reading) => chosen.get(testKey(reading)) === reading.series);
  const byTest = groupBy(alike, testKey);
  const meanOf = (code: string, unit: string): number | null =>
    mean(amountsIn(byTest.get(code) ?? [], unit).filter((amount) => amount !== null));
  return {
    zones: zones.length,
    ph: meanOf('ph', ''),
    organicMatter: meanOf('organicMatter', '%'),
    organisms: [...groupBy(alike.filter(isOrganism), testKey).values()].map((own) => ({
      name: own[0]?.test ?? '',
      tested: own.length,
      detected: own.filter(isFound).length,
      ...typicalAmount(own),
    })),
  };
}

/** Each side of a trial as it stands now, from all the readings of each of its zones. */
export function summariseSides(sides: Sides<Dated[][]>): Sides<SideSummary> {
  const [main, secondary] = [
    sides.main.map((zone) => latestOf(zone)),
    sides.secondary.map((zone) => latestOf(zone)),
  ];
  const chosen = commonestSeries([...main, ...secondary].flat());
  return { main: summarise(main, chosen), secondary: summarise(secondary, chosen) };
}
