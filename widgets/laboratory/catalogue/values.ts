import type { LabTest } from '../../../src/contract/laboratory/catalogue';
import { numberToTyped } from '../../../src/domain/numbers';
import { starterOrganism } from '../../../src/domain/readings/identity';
import { STARTER_ORGANISMS } from '../../../src/domain/readings/organisms';
import { PROPERTY_CODES, usualUnit } from '../../../src/domain/readings/properties';
import {
  MATERIALS,
  type OrganismType,
  type Range,
  type Test,
} from '../../../src/domain/readings/reading';

interface TypedRange {
  low: string;
  high: string;
}

export interface TestValues extends Omit<Test, 'organismType'>, TypedRange {
  organismType: OrganismType | '';
  cropRanges: ({ crop: string } & TypedRange)[];
}

const BLANK: Test = {
  test: '',
  kind: 'threat',
  organismType: null,
  harm: '',
  method: '',
  material: 'soil',
  unit: '',
};

function typedRange({ low, high }: Partial<Range>): TypedRange {
  return { low: numberToTyped(low), high: numberToTyped(high) };
}

export function valuesOf(listed: LabTest | undefined): TestValues {
  const { test, kind, organismType, harm, method, material, unit } = listed ?? BLANK;
  return {
    ...{ test, kind, harm, method, material, unit },
    ...typedRange(listed ?? {}),
    organismType: organismType ?? '',
    cropRanges: (listed?.cropRanges ?? []).map((range) => ({
      crop: range.crop,
      ...typedRange(range),
    })),
  };
}

/** A starter organism's type and kind are known as soon as its name is typed. */
export function named(test: string): Partial<TestValues> {
  const known = starterOrganism(test);
  return known ? { test, kind: known.kind, organismType: known.organismType } : { test };
}

export function testOf(values: TestValues): Test {
  const { kind, harm, method, material, unit } = values;
  const isProperty = kind === 'property';
  return {
    ...{ kind, method, unit },
    test: values.test.trim(),
    organismType: (!isProperty && values.organismType) || null,
    harm: kind === 'threat' ? harm : '',
    material: isProperty ? material : 'soil',
  };
}

export function inputOf(values: TestValues): Test & TypedRange & Pick<TestValues, 'cropRanges'> {
  const { low, high, cropRanges } = values;
  return { ...testOf(values), low, high, cropRanges };
}

/** What a laboratory can pick from: the built-in tests in their usual units, and the starter organisms. */
export const STARTER_TESTS: Test[] = [
  ...MATERIALS.flatMap((material) =>
    PROPERTY_CODES.flatMap((test): Test[] => {
      const unit = usualUnit(test, material);
      return unit === null ? [] : [{ ...BLANK, test, kind: 'property', material, unit }];
    }),
  ),
  ...STARTER_ORGANISMS.map(({ test, kind, organismType }) => ({
    ...BLANK,
    test,
    kind,
    organismType,
  })),
];
