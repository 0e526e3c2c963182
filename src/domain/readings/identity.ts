/** When two readings are of the same thing, however each laboratory spells it. */
import { fold } from '../text';
import type { Depth } from './depth';
import { methodKey } from './methods';
import { STARTER_ORGANISMS, type Organism } from './organisms';
import { PROPERTY_CODES, type PropertyCode } from './properties';
import type { Test } from './reading';

/** `Fusarium spp.`, `Fusarium sp` and `fusarium` all name the genus. */
function nameKey(name: string): string {
  return fold(name).replace(/ spp?\.?$/, '');
}

const ORGANISMS = new Map(
  STARTER_ORGANISMS.flatMap((organism) =>
    [organism.test, ...organism.synonyms].map((name) => [nameKey(name), organism] as const),
  ),
);

const CODES = new Map(PROPERTY_CODES.map((code) => [code.toLowerCase(), code]));

export function starterOrganism(name: string): Organism | undefined {
  return ORGANISMS.get(nameKey(name));
}

/** The built-in property that has this code, in any letter case. */
export function propertyCode(test: string): PropertyCode | undefined {
  return CODES.get(test.toLowerCase());
}

/** The same for one test in every laboratory. An organism never shares one with a property. */
export function testKey({ test, kind }: Pick<Test, 'test' | 'kind'>): string {
  if (kind === 'property') return propertyCode(test) ?? `property:${fold(test)}`;
  return `organism:${nameKey(starterOrganism(test)?.test ?? test)}`;
}

/** A sample, like a laboratory's catalogue, has each test once for each method and material. */
export function entryKey(entry: Pick<Test, 'test' | 'kind' | 'method' | 'material'>): string {
  const material = entry.kind === 'property' ? entry.material : '';
  return JSON.stringify([testKey(entry), methodKey(entry.method), material]);
}

export interface Place {
  /** Null when it was not recorded. That is not taken to equal any known depth. */
  depth: Depth | null;
  plantPart: string | null;
}

/** Names a series within its area: one test by one method, at one depth or in one plant part. */
export function seriesKey(
  reading: Pick<Test, 'test' | 'kind' | 'method' | 'material'>,
  { depth, plantPart }: Place,
): string {
  const place =
    reading.material === 'plant'
      ? `plant ${plantPart ?? ''}`
      : depth && `${depth.top}-${depth.bottom}`;
  return [testKey(reading), methodKey(reading.method), place].join('|');
}
