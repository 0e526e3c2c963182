import type { Organism } from '../../../src/contract/laboratory/catalogue';
import type { Qualifier } from '../../../src/domain/readings/reading';
import { round } from '../../../src/domain/numbers';
import { fold } from '../../../src/domain/text';
import type { Reading } from '../../../src/formats/results/model';
import { assayName, type Assay } from './matching';

/** What a sample's replicates say of one organism. */
export interface Finding {
  organism: Organism;
  replicates: number;
  /** In how many of them it was found. */
  detected: number;
  cq?: number;
  concentration?: number;
  qualifier?: Qualifier;
  unit?: string;
}

const mean = (values: number[]): number | undefined =>
  values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;

/** A limit is no measurement, so it counts only where there is nothing else, and is never averaged. */
function amountOf(readings: Reading[]): Pick<Finding, 'concentration' | 'qualifier' | 'unit'> {
  const quantified = readings.filter(({ concentration }) => concentration !== null);
  const model = quantified.find(({ qualifier }) => !qualifier) ?? quantified[0];
  if (!model) return {};
  const values = quantified
    .filter(({ qualifier, unit }) => qualifier === model.qualifier && unit === model.unit)
    .flatMap(({ concentration }) => concentration ?? []);
  const unit = model.unit || undefined;
  if (!model.qualifier) return { concentration: Number(mean(values)?.toPrecision(12)), unit };
  return {
    concentration: (model.qualifier === '<' ? Math.max : Math.min)(...values),
    qualifier: model.qualifier,
    unit,
  };
}

/** Replicates are averaged. A well that did not amplify has no Cq, and so no part in the mean. */
export function findingsOf(readings: readonly Reading[], assays: readonly Assay[]): Finding[] {
  const keyed = readings.map((reading) => ({ reading, key: fold(assayName(reading)) }));
  return assays.flatMap(({ key, organism }) => {
    const own = keyed.filter((entry) => entry.key === key).map(({ reading }) => reading);
    if (!organism || own.length === 0) return [];
    const found = own.filter(({ detected }) => detected);
    const cq = mean(found.flatMap((reading) => reading.cq ?? []));
    return {
      organism,
      replicates: own.length,
      detected: found.length,
      cq: cq && round(cq, 3),
      ...amountOf(found),
    };
  });
}
