/** What a sheet's columns hold, before any row is read. */
import { rankOf } from '../tables/columns';
import { hasNoValue } from '../tables/numbers';
import type { Cell, Row } from '../tables/table';
import { headerWords } from '../tables/words';
import { materialIn } from './materials';
import type { Question, ResultRole, TestColumn } from './model';
import type { ResultSheet } from './row';
import { RESULT_RULES } from './rules';
import { isValuation, rolesInUse, sourcesOf, testRoleOf } from './sources';
import { testColumnsOf, type Knowledge, type Source } from './test-columns';
import { greatestIn, type ReadColumn } from './values';
import { hasWells } from './wells';

export interface Survey {
  sheet: ResultSheet;
  knowledge: Knowledge;
  columns: TestColumn[];
  questions: Question[];
  /** The tests that a row has a cell for, each with that cell's index. */
  testsIn: (row: Row) => [ReadColumn, number][];
  /** The cells of each test, which show the sheet's decimal mark. */
  numbers: { cells: Cell[]; max: number }[];
  hasValueColumn: boolean;
  hasValues: (row: Row) => boolean;
}

/** In a long table, the texture is a row like any test's. */
export const namesTexture = (title: Cell): boolean =>
  rankOf(RESULT_RULES.texture, headerWords(String(title))) === 0;

/** A column that says the same in every row answers the question of soil or plant. */
function withMaterial(sheet: ResultSheet, knowledge: Knowledge): Knowledge {
  if (!sheet.column('material')) return knowledge;
  const stated = new Set(sheet.rows.map((row) => materialIn(sheet.cell(row, 'material'))));
  const [material, ...others] = [...stated].filter((one) => one !== 'other');
  if (!material || others.length > 0) return knowledge;
  return { ...knowledge, answers: { ...knowledge.answers, material } };
}

export function surveyOf(sheet: ResultSheet, given: Knowledge): Survey {
  const knowledge = withMaterial(sheet, given);
  const hasAmounts = testRoleOf(sheet) ?? sheet.column('cq') ?? sheet.column('concentration');
  // A column of organisms with no amounts beside it is left out, and so must be named.
  const used = rolesInUse(sheet).filter((role) => role !== 'target' || hasAmounts);
  const found = sourcesOf(sheet, used);
  const sources = found.sources.filter(({ stated, title }) => !(stated && namesTexture(title)));
  const { held, questions, ...read } = testColumnsOf(sources, knowledge);
  const isStrains = isValuation(sheet);
  const hasNoTests = isStrains || hasWells(sheet);
  const columns = hasNoTests ? read.columns.map((one) => ({ ...one, test: null })) : read.columns;
  const tests = columns.filter((one): one is ReadColumn => one.test !== null && !held.has(one.key));
  const signed = new Set(sources.filter(({ cells }) => cells.includes('+')).map(({ key }) => key));
  const byKey = new Map(
    tests.map((column) => [column.key, { ...column, hasSigns: signed.has(column.key) }]),
  );
  const testsIn: Survey['testsIn'] = (row) =>
    found.inRow(row).flatMap(([key, index]) => {
      const column = byKey.get(key);
      return column ? [[column, index]] : [];
    });
  const own: ResultRole[] = isStrains ? ['strain', 'value'] : ['texture', 'cq', 'concentration'];
  const roles = own.filter((role) => sheet.column(role));
  const numbersOf = ({ key, cells }: Source): Survey['numbers'] => {
    const column = byKey.get(key);
    return column ? [{ cells, max: greatestIn(column) }] : [];
  };
  return {
    sheet,
    knowledge,
    columns,
    questions: hasNoTests ? [] : questions,
    testsIn,
    numbers: sources.flatMap(numbersOf),
    hasValueColumn: roles.length + tests.length + questions.length > 0,
    hasValues: (row) =>
      roles.some((role) => !hasNoValue(sheet.cell(row, role))) ||
      testsIn(row).some(([, index]) => !hasNoValue(row.cells[index] ?? '')),
  };
}
