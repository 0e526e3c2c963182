/** Turns what the reader found for a sample into what the server takes. */
import type { HistoryRow } from '../../contract/results/history';
import { groupBy } from '../../domain/group';
import type { Mapping } from '../../domain/imports';
import { starterOrganism } from '../../domain/readings/identity';
import type { Reading, SampleResult, TestValue } from '../../formats/results/model';

type Value = HistoryRow['values'][number];

export const ORGANISM_KINDS = ['threat', 'beneficial'] as const;

/** In a table with a row for each organism, the answer about one. '' leaves it out. */
export const organismKey = (name: string): string => `organism:${name}`;

/** Undefined while it is still to be asked. */
export function kindOfOrganism(name: string, answers: Mapping): string | undefined {
  return answers[organismKey(name)] ?? starterOrganism(name)?.kind;
}

export const organismOf = ({ target, dye }: Reading): string => target ?? dye ?? '';

function fromColumn({ test, kind, method, material, unit, outcome, ...amount }: TestValue): Value {
  return {
    ...{ test, kind, method, material, outcome },
    unit: unit ?? undefined,
    value: amount.value ?? undefined,
    digits: amount.digits || undefined,
    qualifier: amount.qualifier ?? undefined,
    cq: amount.cq ?? undefined,
  };
}

function fromReading(reading: Reading, answers: Mapping): Value[] {
  const { detected, concentration, qualifier, unit, cq } = reading;
  const test = organismOf(reading);
  const kind = ORGANISM_KINDS.find((one) => one === kindOfOrganism(test, answers));
  if (!test || !kind) return [];
  if (reading.isInconclusive) return [{ test, kind, unit, outcome: 'inconclusive' }];
  if (!detected) return [{ test, kind, unit, outcome: 'notDetected' }];
  const found = { test, kind, unit, cq: cq ?? undefined };
  if (concentration === null) return [{ ...found, outcome: 'detected' }];
  return [{ ...found, outcome: 'amount', value: concentration, qualifier: qualifier ?? undefined }];
}

/** One list for each row to send. A replicate goes in a row of its own, so no mean is made up. */
export function valuesOf(sample: SampleResult, answers: Mapping): Value[][] {
  const rows = [sample.values.map(fromColumn)];
  const organisms = sample.readings.flatMap((reading) => fromReading(reading, answers));
  for (const replicates of groupBy(organisms, ({ test }) => test).values()) {
    replicates.forEach((value, at) => (rows[at] ??= []).push(value));
  }
  return rows.filter(({ length }) => length > 0);
}
