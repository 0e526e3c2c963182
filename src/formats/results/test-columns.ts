/** Which test each column holds, and what must be asked before it is read. */
import type { Mapping } from '../../domain/imports';
import { entryKey, starterOrganism, testKey } from '../../domain/readings/identity';
import { isPropertyCode } from '../../domain/readings/properties';
import { TEST_KINDS, type TestKind } from '../../domain/readings/reading';
import { shorten } from '../../domain/text';
import { hasNoValue } from '../tables/numbers';
import { isFilled, type Cell } from '../tables/table';
import { headerWords } from '../tables/words';
import { readHeader, readMethod, readUnit, type Header } from './header';
import { answerKey, NO_UNIT, type KnownTest, type Question, type TestColumn } from './model';
import { canBeIn, hasNoUnit } from './test-units';
import type { Vocabulary } from './vocabulary';

/** A column of a wide table, or the rows of a long one that name the same test, method and unit. */
export interface Source {
  key: string;
  label: string;
  /** The part of the label that names the test. */
  title: string;
  above: string;
  /** From a long table's own columns. */
  stated?: { method: string; unit: string };
  /** In a long table, the sample of each cell. */
  samples?: Cell[];
  cells: Cell[];
}

export interface Knowledge {
  vocabulary: Vocabulary;
  catalogue: readonly KnownTest[];
  answers: Mapping;
}

/** A heading over columns that are about the tests, and are not their values. */
const ABOUT =
  /^(ratings?|levels?|rec|recommend\w*|recomend\w*|target|goal|desired|optim\w+|ideal|nivel|meta)\b/;
/** In soil, a share of the exchange capacity. In a leaf, an amount. */
const CATIONS = ['k', 'ca', 'mg', 'na', 'al'];

const numbersIn = ({ cells }: Source): number[] =>
  cells
    .map((cell) =>
      parseFloat(
        String(cell)
          .replace(',', '.')
          .replace(/^[<>≤≥] ?/, ''),
      ),
    )
    .filter(Number.isFinite)
    .sort((a, b) => a - b);

/** Counted by charge, nitrate and its nitrogen are the same number. */
const isCharge = (test: string, unit: string | null): boolean =>
  ['no3', 'nh4'].includes(test) && /^(meq|[cm]mol)/.test(unit ?? '');

function headerIn(source: Source, { vocabulary }: Knowledge): Header | null {
  const { label, title, stated } = source;
  // A long text above the header is a title, which may mention anything.
  const above = source.above.length < 20 ? source.above : '';
  if (ABOUT.test(headerWords(above))) return null;
  // In Brazil, T is the exchange capacity at pH 7, and t the effective one.
  const text = (stated ? title : label)
    .replace(/^T(?=\W*[cm]mol)/, 'CTC ')
    .replace(/^(CTC \(t\)|t(?=\W*[cm]mol))/, 'ECEC ')
    .replace(/^CTC \(T\)/, 'CTC');
  const whole = readHeader(`${above} ${text}`, vocabulary) ?? readHeader(text, vocabulary);
  const near = whole ?? readHeader(title.replace(/[([].*[)\]]/, ''), vocabulary);
  if (!near) return null;
  const unit = stated?.unit.replace(/^(none|-+|s\.?u\.?|ph( units)?)$/i, '');
  const ownUnit = unit ? (readUnit(unit, vocabulary) ?? unit.slice(0, 30)) : near.unit;
  return {
    ...near,
    isDoubtful: (near.isDoubtful && !isCharge(near.test, ownUnit)) || !whole,
    method: stated?.method ? readMethod(stated.method, vocabulary) : near.method,
    unit: ownUnit,
  };
}

/** `MO` is organic matter in Spanish and Portuguese, and `Mo` is molybdenum. */
function settleMo(header: Header, source: Source, others: (Header | null)[]): Header {
  if (header.name !== 'mo') return header;
  const matter = { ...header, test: 'organicMatter' };
  if (header.unit) return /^(ppm|mg)/.test(header.unit) ? header : matter;
  if (/^m[. ]+o/i.test(source.title)) return matter;
  if (others.some((other) => other?.test === 'organicMatter')) return header;
  const numbers = numbersIn(source);
  const isTrace = (numbers[Math.floor(numbers.length / 2)] ?? 0) < 1;
  const isSymbol = /\bMo\b/.test(source.title);
  return { ...(isTrace ? header : matter), isDoubtful: isTrace !== isSymbol };
}

function isPlausible({ test, unit, name }: Header, source: Source): boolean {
  if (unit !== null) return canBeIn(test, unit);
  // A letter or two over a column of words is some other abbreviation.
  const isWords = numbersIn(source).length === 0 && !source.cells.every(hasNoValue);
  return hasNoUnit(test) || name.length > 2 || !isWords;
}

/** An answer is a test's name, which may have its kind before it: `threat:Olpidium`. */
function answered(
  answer: string,
  { catalogue, vocabulary }: Knowledge,
): Pick<Header, 'test' | 'kind'> {
  const given = TEST_KINDS.find((kind) => answer.startsWith(`${kind}:`));
  if (given) return { test: answer.slice(given.length + 1), kind: given };
  if (isPropertyCode(answer)) return { test: answer, kind: 'property' };
  const known =
    catalogue.find(({ test }) => test === answer) ??
    starterOrganism(answer) ??
    readHeader(answer, vocabulary);
  const kind: TestKind = known?.kind ?? 'property';
  return { test: answer, kind };
}

/** Organic matter that is mostly under 10 is nearly always in %. It is still asked about. */
function likelyUnit(
  { test, kind }: Header,
  source: Source,
  { catalogue }: Knowledge,
): string | null {
  const numbers = numbersIn(source);
  if (test === 'organicMatter')
    return (numbers[Math.floor(numbers.length * 0.75)] ?? 0) < 10 ? '%' : null;
  return catalogue.find((one) => testKey(one) === testKey({ test, kind }))?.unit || null;
}

function columnOf(source: Source, found: Header | null, knowledge: Knowledge): TestColumn {
  const { key, label, cells } = source;
  const { answers, catalogue, vocabulary } = knowledge;
  const answer = answers[answerKey('test', key)];
  const examples = cells
    .filter(isFilled)
    .slice(0, 3)
    .map((cell) => shorten(String(cell), 20));
  const blank = { key, label, examples, test: null, kind: 'property', material: 'soil' } as const;
  const nothing = { ...blank, method: '', unit: null, isCq: false, likely: null };
  const written = source.stated?.unit || /[([]([^([]{1,30})[)\]]\s*$/.exec(label)?.[1];
  const header: Header | null = answer
    ? {
        ...(found ?? { method: '', isPlant: false, isCq: false, name: '' }),
        unit: found?.unit ?? (written ? (readUnit(written, vocabulary) ?? written) : null),
        ...answered(answer, knowledge),
        isDoubtful: false,
      }
    : found;
  if (!header || answer === '') return nothing;
  if (header.isDoubtful) return { ...nothing, kind: header.kind, likely: header.test };

  const { test, kind, isCq } = header;
  const isOwnScale = catalogue.some(
    (one) => one.test === test && kind === 'property' && !isPropertyCode(test) && !one.unit,
  );
  const chosen = answers[answerKey('unit', key)];
  const given = [chosen, header.unit].find((one) => one && one !== NO_UNIT && canBeIn(test, one));
  const isBare = hasNoUnit(test) || isCq || (chosen === NO_UNIT && !isPropertyCode(test));
  const unit = isBare ? '' : (given ?? (isOwnScale ? '' : null));
  return {
    ...blank,
    test,
    kind,
    isCq,
    unit,
    material: header.isPlant || answers.material === 'plant' ? 'plant' : 'soil',
    method: answers[answerKey('method', key)] ?? header.method,
    likely: unit === null ? likelyUnit(header, source, knowledge) : null,
  };
}

function sharesSample(one: Source, other: Source): boolean {
  const samples = new Set(one.samples);
  return other.samples?.some((sample) => samples.has(sample)) ?? false;
}

/** A column that is in doubt has no test, or is among `held`, until its question is answered. */
export function testColumnsOf(
  sources: Source[],
  knowledge: Knowledge,
): { columns: TestColumn[]; held: Set<string>; questions: Question[] } {
  const { answers } = knowledge;
  const headers = sources.map((source) => headerIn(source, knowledge));
  const questions: Question[] = [];
  const held = new Set<string>();
  const ask = ({ key, label }: Source, reason: Question['reason']): void => {
    questions.push({ key, column: label, reason });
    held.add(key);
  };
  const askMaterial = (source: Source): void => {
    if (!answers.material && !questions.some(({ reason }) => reason === 'material'))
      ask(source, 'material');
  };
  const seen = new Map<string, Source>();

  const columns = sources.map((source, at) => {
    const read = headers[at] && settleMo(headers[at], source, headers);
    const header = read && isPlausible(read, source) ? read : null;
    const column = columnOf(source, header, knowledge);
    const { test } = column;
    const leftOut = { ...column, test: null };
    if (!source.cells.some(isFilled)) return column;
    if (!test && column.likely) ask(source, 'test');
    if (!test) return column;

    const isShare = CATIONS.includes(test) && column.unit === '%' && column.material === 'soil';
    if (isShare && !answers[answerKey('test', source.key)]) {
      const hasAmount = headers.some((other) => other?.test === test && other.unit !== '%');
      if (!hasAmount) askMaterial(source);
      return leftOut;
    }
    // No soil test gives phosphorus in %, and every leaf test does.
    if (test === 'p' && column.unit === '%' && column.material === 'soil') askMaterial(source);
    const identity = `${entryKey({ ...column, test })}${column.isCq}`;
    const twin = seen.get(identity);
    if (!twin) seen.set(identity, source);
    // In a long table, each sample may have the test under another spelling or unit.
    if (!twin || (source.samples && !sharesSample(source, twin))) return column;
    if (twin.cells.join() === source.cells.join()) return leftOut;
    for (const one of [twin, source]) if (!held.has(one.key)) ask(one, 'same_test');
    return column;
  });
  return { columns, held, questions };
}
