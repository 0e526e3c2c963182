import type { Problem } from '../../domain/imports';
import { ASSAY_KINDS } from '../../domain/results';
import { fold } from '../../domain/text';
import { meaningOf, YES_OR_NO } from '../tables/words';
import type { ResultRole, SampleResult, StrainTest } from './model';
import type { ResultRow } from './row';

const KINDS: Record<StrainTest['kind'], RegExp> = {
  confrontation: /confront|^(isolate|aislado|isolado)|inhibi|inibi/,
  phosphorus: /phosph|fosf|^p$/,
  potasium: /potass?i|^k$/,
  siderophores: /sidero/,
  cellulolytic: /cell?ul/,
  aia: /\b(aia|iaa)\b|indol/,
};
const TYPES = { bacteria: /^bacteri/, fungi: /^(fung|hongo)/ };

function wordIn<Meaning extends string>(
  row: ResultRow,
  role: ResultRole,
  patterns: Record<Meaning, RegExp>,
): Meaning | undefined {
  const text = row.text(role);
  const meaning = meaningOf(text, patterns);
  if (!meaning) row.refuse(role, text ? 'unknown_word' : 'required');
  return meaning;
}

/** These values have no place for a `<`, so one is refused rather than dropped. */
function plainNumber(row: ResultRow, role: ResultRole, min: number, max: number): number | null {
  const amount = row.amount(role, min, max);
  if (amount && (amount.qualifier || !/^(|%|ppm|h)$/i.test(amount.unit)))
    row.refuse(role, 'not_a_number');
  return amount?.value ?? null;
}

/** Null for a row of the template that was not used. */
function testOf(row: ResultRow): StrainTest | null {
  const strain = row.text('strain');
  if (!strain && row.cell('value') === '') return null;
  if (!strain) row.refuse('strain', 'required');
  const kind = wordIn(row, 'test', KINDS);
  const trial = { line: row.line, strain, isControl: wordIn(row, 'control', YES_OR_NO) === 'yes' };
  if (!kind) return null;

  if (kind === 'confrontation') {
    const [antagonist, verdict] = [row.text('antagonist'), row.text('bioControl')];
    const value = plainNumber(row, 'value', -999, 100);
    if (!antagonist && value !== null) row.refuse('antagonist', 'required');
    const answer = verdict && meaningOf(verdict, YES_OR_NO);
    return { ...trial, kind, value, antagonist, bioControl: answer ? answer === 'yes' : verdict };
  }
  if (kind !== 'aia') return { ...trial, kind, value: plainNumber(row, 'value', 0, 100) };

  const value = plainNumber(row, 'value', 0, 100_000);
  if (value === null) return null;
  const hours = plainNumber(row, 'hours', 0, 10_000);
  if (row.cell('hours') === '') row.refuse('hours', 'required');
  const type = wordIn(row, 'organismType', TYPES);
  return type && hours !== null ? { ...trial, kind, value, hours, type } : null;
}

function identityOf(test: StrainTest): string {
  const within =
    'antagonist' in test ? test.antagonist : 'hours' in test ? `${test.type} ${test.hours}` : '';
  return fold(`${test.kind}|${test.strain}|${within}`);
}

export function addTest(sample: SampleResult, row: ResultRow): void {
  const test = testOf(row);
  if (!test) return;
  const identity = identityOf(test);
  if (sample.tests.some((other) => identityOf(other) === identity))
    row.refuse('strain', 'repeated');
  sample.tests.push(test);
}

/** Without a control of its own, a test's first strain would be taken for one, and hidden. */
export function controlProblems({ tests }: SampleResult): Problem[] {
  return ASSAY_KINDS.flatMap((kind): Problem[] => {
    const plates = tests.filter((test) => test.kind === kind);
    const controls = plates.filter(({ isControl }) => isControl);
    const faulty = controls.length === 0 ? plates[0] : controls[1];
    return faulty ? [{ cause: 'one_control', line: faulty.line }] : [];
  });
}
