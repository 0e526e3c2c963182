/** From what a person or a file enters to readings. */
import { entryKey, propertyCode, starterOrganism, testKey } from './identity';
import { NO_RANGE } from './levels';
import {
  isFound,
  isOrganism,
  type Outcome,
  type Qualifier,
  type Reading,
  type Test,
} from './reading';

/** What is left out is taken from the catalogue. An empty method or unit stays empty. */
export interface Entry extends Partial<Omit<Test, 'organismType'>> {
  test: string;
  organismType?: NonNullable<Test['organismType']>;
  outcome?: Outcome;
  value?: number;
  digits?: string;
  qualifier?: Qualifier;
  cq?: number;
  interpretation?: string;
}

export type Describe = (entry: Entry) => Test | null;

/** Says which test an entry is of. Null for a name that nobody knows, when its kind is not given. */
export function describerFor(catalogue: readonly Test[]): Describe {
  const byTest = new Map<string, Test[]>();
  for (const known of catalogue)
    byTest.set(testKey(known), [...(byTest.get(testKey(known)) ?? []), known]);
  const listedAs = (test: string, kind: Test['kind']): Test[] =>
    byTest.get(testKey({ test, kind })) ?? [];

  return (entry) => {
    const code = propertyCode(entry.test);
    const starter = starterOrganism(entry.test);
    const [namesake] = [...listedAs(entry.test, 'threat'), ...listedAs(entry.test, 'property')];
    const kind = entry.kind ?? (code ? 'property' : (namesake ?? starter)?.kind);
    if (!kind) return null;

    const test = kind === 'property' ? (code ?? entry.test) : entry.test;
    const { material = 'soil' } = entry;
    const listed = listedAs(test, kind).filter(
      (one) => isOrganism(one) || one.material === material,
    );
    // With several methods in the catalogue, an entry that names none gets none.
    const method = entry.method ?? (listed.length === 1 ? listed[0]?.method : '') ?? '';
    const own =
      listed.find((one) => entryKey(one) === entryKey({ test, kind, method, material })) ??
      listed[0];
    const organismType = entry.organismType ?? (own ?? starter)?.organismType ?? null;
    return {
      test,
      kind,
      method,
      material,
      organismType: kind === 'property' ? null : organismType,
      harm: kind === 'threat' ? (entry.harm ?? own?.harm ?? '') : '',
      unit: entry.unit ?? own?.unit ?? '',
    };
  };
}

/** For an organism, an amount or a Cq of 0 is how people and instruments write "none". */
function outcomeOf(entry: Entry, test: Test): Outcome {
  const { outcome, value, cq, qualifier } = entry;
  if (outcome === 'notDetected' || outcome === 'inconclusive') return outcome;
  if (!isOrganism(test)) return value === undefined ? 'detected' : 'amount';
  if (value) return 'amount';
  if (cq || qualifier === '>') return 'detected';
  return value === 0 || cq === 0 ? 'notDetected' : 'detected';
}

/** A reading with no level yet. */
export function readingOf(entry: Entry, test: Test): Reading {
  const outcome = outcomeOf(entry, test);
  const value = outcome === 'amount' ? (entry.value ?? null) : null;
  return {
    ...test,
    ...NO_RANGE,
    outcome,
    value,
    digits: value === null ? '' : (entry.digits ?? String(value)),
    qualifier: value === null ? null : (entry.qualifier ?? null),
    cq: outcome === 'notDetected' ? null : entry.cq || null,
    interpretation: isFound({ outcome }) ? (entry.interpretation ?? '') : '',
    level: null,
  };
}

/** A plate brings only a Cq and a sheet only an amount, so each keeps what the other brought. */
export function mergedReading(old: Reading, added: Reading): Reading {
  if (!isFound(old) || !isFound(added)) return added;
  const cq = added.cq ?? old.cq;
  if (added.outcome === 'amount') return { ...added, cq };
  return { ...old, cq, interpretation: added.interpretation || old.interpretation };
}

/** The draft's other readings, and then the added ones, each joined with its namesake. */
export function mergeReadings(draft: readonly Reading[], added: readonly Reading[]): Reading[] {
  const merged = new Map(draft.map((reading) => [entryKey(reading), reading]));
  for (const reading of added) {
    const old = merged.get(entryKey(reading));
    merged.delete(entryKey(reading));
    merged.set(entryKey(reading), old ? mergedReading(old, reading) : reading);
  }
  return [...merged.values()];
}
