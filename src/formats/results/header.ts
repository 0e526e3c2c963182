import { knownMethod } from '../../domain/readings/methods';
import type { TestKind } from '../../domain/readings/reading';
import { convert } from '../../domain/readings/units';
import { compact, type Piece, type Vocabulary } from './vocabulary';

/** What a whole header says. */
export interface Header {
  test: string;
  kind: TestKind;
  method: string;
  unit: string | null;
  isPlant: boolean;
  isCq: boolean;
  isDoubtful: boolean;
  /** The piece that named the test, in its compact form. */
  name: string;
}

type Found = Piece & { text: string };

const MAX_LENGTH = 200;
const MAX_PIECES = 8;
const RATIO = /^[1-9]:(?:10|\d(?:\.\d)?)/;

/** A pH beside the word "buffer" is the buffer's, and the N of `NO3-N` is no second test. */
const PART_OF: Partial<Record<string, string[]>> = { ph: ['bufferPh'], n: ['no3', 'nh4'] };

const distinct = <T>(values: (T | undefined)[]): T[] => [
  ...new Set(values.filter((value) => value !== undefined)),
];

const FORMULAS: Partial<Record<string, string>> = { water: 'H2O', cacl2: 'CaCl2', kcl: 'KCl' };

/** A method with its ratio is shown as it is stored, so it is written to suit every language. */
export function withRatio(method: string, ratio: string | undefined): string {
  return ratio ? `${FORMULAS[method] ?? method} ${ratio}`.trim() : method;
}

/** Nitrate weighs 4.4 times its nitrogen, and laboratories write `NO3` for either. */
function namesWholeIon(pieces: Found[]): boolean {
  const tests = pieces.filter(({ test }) => test);
  return tests.every(
    ({ test = '', text }) => PART_OF.n?.includes(test) && !text.includes('nitrogen'),
  );
}

function headerOf(pieces: Found[]): Header | null {
  const named = pieces.filter(
    ({ test }) => test && !pieces.some((other) => PART_OF[test]?.includes(other.test ?? '')),
  );
  const [first] = named;
  const [unit = null, ...units] = distinct(pieces.map((piece) => piece.unit));
  const methods = distinct(pieces.map(({ method }) => method));
  const isCq = pieces.some((piece) => piece.isCq);
  if (!first?.test || !first.kind || named.some(({ test }) => test !== first.test)) return null;
  // `SS` is not sulphur twice, though `P ppm P` is phosphorus.
  if (pieces.some(({ text }, at) => text === pieces[at + 1]?.text && text === first.text))
    return null;
  if (units.some((other) => convert(1, other ?? '', unit ?? '') !== 1)) return null;
  if (methods.length > 1 || (isCq && first.kind === 'property')) return null;
  return {
    test: first.test,
    kind: first.kind,
    method: withRatio(methods[0] ?? '', pieces.find(({ ratio }) => ratio)?.ratio),
    unit,
    isPlant: pieces.some(({ isPlant }) => isPlant),
    isCq,
    isDoubtful: named.every(({ isDoubtful }) => isDoubtful) || namesWholeIon(pieces),
    name: first.text,
  };
}

/** Tries every way of cutting the rest into known pieces, the longest first. */
function parse(rest: string, vocabulary: Vocabulary, before: Found[]): Header | null {
  if (rest === '') return headerOf(before);
  if (before.length === MAX_PIECES) return null;
  const ratio = RATIO.exec(rest)?.[0];
  for (let length = rest.length; length > 0; length--) {
    const text = rest.slice(0, length);
    for (const piece of text === ratio ? [{ ratio }] : (vocabulary.get(text) ?? []).slice(0, 2)) {
      const header = parse(rest.slice(length), vocabulary, [...before, { ...piece, text }]);
      if (header) return header;
    }
  }
  return null;
}

/**
 * The test that a header names. Every part of it must be the test, its method, its unit or an idle
 * word, so `Target pH` and `Particulate organic matter` name nothing.
 */
export function readHeader(text: string, vocabulary: Vocabulary): Header | null {
  return text.length > MAX_LENGTH ? null : parse(compact(text), vocabulary, []);
}

/** The unit that a whole text is, as we write it. */
export function readUnit(text: string, vocabulary: Vocabulary): string | null {
  return vocabulary.get(compact(text))?.find(({ unit }) => unit)?.unit ?? null;
}

/** A method's code where we know it, and otherwise the text. */
export function readMethod(text: string, vocabulary: Vocabulary): string {
  const listed = vocabulary.get(compact(text))?.find(({ method }) => method)?.method;
  // With a ratio, it is written as a header's would be, so that both are one series.
  const inHeader = /\d:\d/.test(text) ? readHeader(`pH ${text}`, vocabulary)?.method : undefined;
  return knownMethod(text) ?? listed ?? inHeader ?? text.slice(0, 100);
}
