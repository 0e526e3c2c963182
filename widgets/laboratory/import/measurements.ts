import type { ImportedMeasurement, OpenSample } from '../../../src/contract/laboratory/imports';
import type { Depth } from '../../../src/domain/readings/depth';
import { readingOf, type Describe, type Entry } from '../../../src/domain/readings/entries';
import { entryKey } from '../../../src/domain/readings/identity';
import type { Reading } from '../../../src/domain/readings/reading';
import { fold } from '../../../src/domain/text';
import type {
  Reading as OrganismRow,
  SampleResult,
  TestValue,
} from '../../../src/formats/results/model';
import { assayName, isSameDepth, type Assay } from './matching';

function entryOfValue(read: TestValue): Entry {
  const { test, kind, material, method, outcome, value, digits, qualifier, cq, unit } = read;
  const amount = value !== null && {
    value,
    digits,
    qualifier: qualifier ?? undefined,
    unit: unit ?? '',
  };
  return { test, kind, material, method, outcome, cq: cq ?? undefined, ...amount };
}

function entryOfRow(row: OrganismRow, assays: readonly Assay[]): Entry | [] {
  const { detected, cq, concentration, qualifier, unit } = row;
  const organism = assays.find(({ key }) => key === fold(assayName(row)))?.organism;
  if (!organism) return [];
  return {
    test: organism.name,
    kind: organism.isThreat ? 'threat' : 'beneficial',
    outcome: detected ? 'detected' : 'notDetected',
    cq: cq ?? undefined,
    ...(concentration !== null && {
      value: concentration,
      qualifier: qualifier ?? undefined,
      unit,
    }),
  };
}

/** A result's readings. One with no method takes the laboratory's, unless another column has that. */
export function readingsOf(
  { values, readings }: SampleResult,
  assays: readonly Assay[],
  describe: Describe,
): Reading[] {
  const stated = new Set(values.filter(({ method }) => method).map(entryKey));
  const entries = [
    ...values.map(entryOfValue),
    ...readings.flatMap((row) => entryOfRow(row, assays)),
  ];
  return entries.flatMap((entry) => {
    const usual = describe({ ...entry, method: entry.method || undefined });
    const test =
      usual && !entry.method && stated.has(entryKey(usual))
        ? describe({ ...entry, method: '' })
        : usual;
    return test ? readingOf(entry, test) : [];
  });
}

/** The row's depth, where it is not the one that the sample has already. */
export function newDepth({ depth }: SampleResult, sample: OpenSample): Depth | undefined {
  return depth && !(sample.depth && isSameDepth(sample.depth, depth)) ? depth : undefined;
}

export function measurementOf(
  sample: OpenSample,
  result: SampleResult,
  readings: Reading[],
): ImportedMeasurement {
  return {
    sampleId: sample._id,
    readings: readings.map(
      ({ test, kind, material, method, unit, outcome, value, digits, qualifier, cq }) => ({
        test,
        kind,
        material,
        method,
        unit,
        outcome,
        value: value ?? undefined,
        digits: digits.replace('e+', 'e') || undefined,
        qualifier: qualifier ?? undefined,
        cq: cq ?? undefined,
      }),
    ),
    texture: result.texture || undefined,
    depth: newDepth(result, sample),
    comment: result.comment || undefined,
  };
}
