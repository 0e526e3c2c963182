/** What saving a result would take out of its sample's draft. */
import type { Valuation } from '../../../src/contract/results/valuation';
import { mergedReading } from '../../../src/domain/readings/entries';
import { entryKey } from '../../../src/domain/readings/identity';
import type { Reading } from '../../../src/domain/readings/reading';
import { fold } from '../../../src/domain/text';
import { platesOf } from '../../../src/domain/valuation';
import type { StrainTest } from '../../../src/formats/results/model';

function isLost(old: Reading, now: Reading): boolean {
  const amountOf = ({ qualifier, digits, unit }: Reading): string =>
    [qualifier, digits, unit].join();
  return (
    (old.outcome !== now.outcome && !(old.outcome === 'detected' && now.outcome === 'amount')) ||
    (old.value !== null && amountOf(old) !== amountOf(now)) ||
    (old.cq !== null && old.cq !== now.cq) ||
    (old.interpretation !== '' && old.interpretation !== now.interpretation)
  );
}

export function replacedReadings(
  draft: readonly Reading[],
  added: readonly Reading[],
): [old: Reading, now: Reading][] {
  const held = new Map(draft.map((reading) => [entryKey(reading), reading]));
  return added.flatMap((reading): [Reading, Reading][] => {
    const old = held.get(entryKey(reading));
    const now = old && mergedReading(old, reading);
    return old && now && isLost(old, now) ? [[old, now]] : [];
  });
}

function heldFor(draft: Valuation, test: StrainTest): number | null | undefined {
  const named = <Row extends { name: string }>(
    rows: readonly Row[],
    name: string,
  ): Row | undefined => rows.find((row) => fold(row.name) === fold(name));
  if (test.kind === 'confrontation') {
    const duels = named(draft.regionalized, test.strain)?.confrontations ?? [];
    return named(duels, test.antagonist)?.percentage;
  }
  if (test.kind !== 'aia') {
    const plates = platesOf(draft, test.kind);
    // A test has one control, so the file's takes the place of the draft's under any name.
    const control = test.isControl ? plates.find(({ isControl }) => isControl) : undefined;
    return (named(plates, test.strain) ?? control)?.solubilization;
  }
  const curves = draft.biostimulationTests.AIA.filter(({ mo }) => mo === test.type);
  return named(curves, test.strain)?.dataChart.data.find(({ time }) => time === test.hours)?.ppm;
}

export function replacedTests(
  draft: Valuation,
  added: readonly StrainTest[],
): [old: number, now: StrainTest][] {
  return added.flatMap((test): [number, StrainTest][] => {
    const old = heldFor(draft, test);
    return typeof old === 'number' && old !== test.value ? [[old, test]] : [];
  });
}
