import type { Reading, Readings } from './findings';
import { fold } from './text';

export interface Measured {
  pCTests: { ph: number | null; organicMaterial: number | null };
  microbiological: Readings;
}

export interface OrganismTally {
  name: string;
  tested: number;
  detected: number;
  /** Of the samples where it was quantified. Null if there are none, or their units differ. */
  concentration: number | null;
  umc: string;
}

export interface SideSummary {
  zones: number;
  ph: number | null;
  organicMaterial: number | null;
  organisms: OrganismTally[];
}

function mean(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value, 0) / known.length : null;
}

/** Concentrations span powers of ten, so the mean is geometric. "Not detected" is no zero in it. */
function typicalAmount(found: readonly Reading[]): Pick<OrganismTally, 'concentration' | 'umc'> {
  const amounts = found.filter(({ concentration, qualifier }) => concentration && !qualifier);
  const units = new Set(amounts.map(({ umc = '' }) => umc));
  const power =
    units.size === 1
      ? mean(amounts.map(({ concentration }) => Math.log10(concentration ?? 1)))
      : null;
  if (power === null) return { concentration: null, umc: '' };
  return { concentration: Number((10 ** power).toPrecision(3)), umc: [...units].join() };
}

/** One side of a trial, from one measurement for each of its zones. */
export function summariseSide(measurements: readonly Measured[]): SideSummary {
  const found = measurements.flatMap(({ microbiological }) => [
    ...microbiological.threats,
    ...microbiological.beneficials,
  ]);
  const absent = measurements.flatMap(({ microbiological }) => microbiological.notDetecteds);
  const names = new Map([...found, ...absent].map(({ name }) => [fold(name), name]));
  return {
    zones: measurements.length,
    ph: mean(measurements.map(({ pCTests }) => pCTests.ph)),
    organicMaterial: mean(measurements.map(({ pCTests }) => pCTests.organicMaterial)),
    organisms: [...names].map(([key, name]) => {
      const isIt = (reading: Reading): boolean => fold(reading.name) === key;
      const own = found.filter(isIt);
      return {
        name,
        tested: own.length + absent.filter(isIt).length,
        detected: own.length,
        ...typicalAmount(own),
      };
    }),
  };
}
