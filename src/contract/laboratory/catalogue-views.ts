/** Converts between a laboratory's tests and the calls that know only organisms and soil ranges. */
import { propertyOf } from '../../domain/readings/properties';
import { isOrganism } from '../../domain/readings/reading';
import type { SoilField } from '../results/measurement';
import { inSoilField, SOIL_CODES, SOIL_FIELDS } from '../results/measurement-readings';
import type { InputOf } from '../toolkit';
import type { EnteredRange, EnteredTest, LabTest, Organism } from './catalogue';
import type { createOrganism } from './organisms';

export function asOrganism({ test, organismType, kind, ...rest }: LabTest): Organism {
  return { ...rest, name: test, moType: organismType ?? 'fungi', isThreat: kind === 'threat' };
}

export function organismsAmong(tests: readonly LabTest[]): Organism[] {
  return tests.filter(isOrganism).map(asOrganism);
}

export function soilRangesAmong(
  tests: readonly LabTest[],
): { test: SoilField; low: number | null; high: number | null }[] {
  return SOIL_FIELDS.map((test) => {
    const { low = null, high = null } = inSoilField(tests, test) ?? {};
    return { test, low, high };
  });
}

/** What these calls cannot say stays as it is. */
function keptOf(current: LabTest | undefined): Pick<EnteredTest, 'method' | 'cropRanges'> {
  return {
    method: current?.method,
    cropRanges: current?.cropRanges.map(({ crop, low, high }) => ({
      crop,
      low: low ?? undefined,
      high: high ?? undefined,
    })),
  };
}

export function organismAsTest(
  organism: InputOf<typeof createOrganism>,
  current?: LabTest,
): EnteredTest {
  const { name, moType, isThreat, ...rest } = organism;
  return {
    ...keptOf(current),
    ...rest,
    test: name,
    organismType: moType,
    kind: isThreat ? 'threat' : 'beneficial',
  };
}

export function soilRangeAsTest(
  field: SoilField,
  range: EnteredRange,
  current?: LabTest,
): EnteredTest {
  const test = SOIL_CODES[field];
  return {
    ...keptOf(current),
    ...range,
    test,
    kind: 'property',
    unit: current?.unit ?? propertyOf(test).unit,
  };
}
