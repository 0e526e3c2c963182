import { starterOrganism, testKey } from '../../domain/readings/identity';
import { METHOD_CODES } from '../../domain/readings/methods';
import { STARTER_ORGANISMS } from '../../domain/readings/organisms';
import { isPropertyCode, PROPERTY_CODES } from '../../domain/readings/properties';
import { isOrganism } from '../../domain/readings/reading';
import type { KnownTest } from '../../formats/results/model';
import { canBeIn, unitsFor } from '../../formats/results/test-units';

type Named = Pick<KnownTest, 'test' | 'kind'>;

const distinct = (texts: (string | null)[]): string[] => [
  ...new Set(texts.flatMap((text) => text || [])),
];

/** Each test once, under the first of its names: the column's own, and then the catalogue's. */
export function testsToOffer(own: readonly Named[]): Named[] {
  const properties = PROPERTY_CODES.map((test): Named => ({ test, kind: 'property' }));
  const byKey = new Map<string, Named>();
  for (const one of [...own, ...properties, ...STARTER_ORGANISMS])
    if (!byKey.has(testKey(one))) byKey.set(testKey(one), one);
  return [...byKey.values()];
}

/** A header without its unit, unless that is the name of a test that is offered anyway. */
export function nameForNewTest(label: string): string | null {
  const name = label
    .replace(/[([].*$/, '')
    .trim()
    .slice(0, 100);
  return name && !isPropertyCode(name) && !starterOrganism(name) ? name : null;
}

export function methodsToOffer(current: string, tests: readonly KnownTest[]): string[] {
  return distinct([current, ...tests.map(({ method }) => method), ...METHOD_CODES]);
}

export function unitsToOffer(
  of: Named,
  current: string | null,
  tests: readonly KnownTest[],
): string[] {
  const alike = tests.filter(
    (one) => isOrganism(one) === isOrganism(of) && canBeIn(of.test, one.unit),
  );
  return distinct([
    current,
    ...unitsFor(of.test, isOrganism(of)),
    ...alike.map(({ unit }) => unit),
  ]);
}
