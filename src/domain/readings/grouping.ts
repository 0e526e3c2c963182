import { groupBy } from '../group';
import { methodKey } from './methods';
import { PROPERTY_CODES, propertyOf, type PropertyCode, type PropertyGroup } from './properties';
import { isOrganism, type Test } from './reading';

/** Plant tissue has few tests, and they are one group. */
export type Heading = `group.${PropertyGroup}` | 'material.plant';

type Grouped = Pick<Test, 'test' | 'kind' | 'material'>;

function placeOf({ test, material }: Grouped): number {
  const index = (PROPERTY_CODES as string[]).indexOf(test);
  return (index < 0 ? PROPERTY_CODES.length : index) + (material === 'plant' ? 1000 : 0);
}

/** The properties among some tests, under their headings and in the usual order of a report. */
export function groupProperties<T extends Grouped>(tests: readonly T[]): [Heading, T[]][] {
  const inOrder = tests.filter((one) => !isOrganism(one)).sort((a, b) => placeOf(a) - placeOf(b));
  const headingOf = ({ test, material }: T): Heading =>
    material === 'plant' ? 'material.plant' : `group.${propertyOf(test).group}`;
  return [...groupBy(inOrder, headingOf)];
}

/** For a place with room for one value of a soil test. Of several methods it takes water, or the first. */
export function soilTestAmong<T extends Grouped & Pick<Test, 'method'>>(
  tests: readonly T[],
  code: PropertyCode,
): T | undefined {
  const own = tests.filter(
    ({ test, kind, material }) => test === code && kind === 'property' && material === 'soil',
  );
  return own.find(({ method }) => /water|h2o|agua/.test(methodKey(method))) ?? own[0];
}
