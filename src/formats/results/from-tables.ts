import type { Problem } from '../../domain/imports';
import { knownMethod, methodKey } from '../../domain/readings/methods';
import { fold } from '../../domain/text';
import { hasNoValue } from '../tables/numbers';
import { findSheet } from '../tables/sheet';
import type { Table } from '../tables/table';
import { readHeader } from './header';
import {
  remarksOf,
  type Question,
  type ResultOptions,
  type ResultRole,
  type Results,
} from './model';
import { RESULT_RULES } from './rules';
import type { ResultSheet } from './row';
import { readSamples } from './samples';
import { isValuation, testRoleOf } from './sources';
import { unstacked } from './stacked';
import { surveyOf, type Survey } from './survey';
import { vocabularyOf } from './vocabulary';
import { hasWells, headsWells } from './wells';

function namesIn({ sheet, hasValues }: Survey): string[] {
  const named = sheet.rows.filter((row) => !hasNoValue(sheet.cell(row, 'sample')));
  return named.filter(hasValues).map((row) => String(sheet.cell(row, 'sample')));
}

function worth(survey: Survey): number {
  const named = namesIn(survey).length;
  if (named > 0) return 1 + named;
  if (hasWells(survey.sheet)) return 0.75;
  return survey.sheet.column('sample') && survey.hasValueColumn ? 0.5 : 0;
}

/** A wide table's column of methods could be about any of its tests, whose values must not be mixed. */
function mixedMethods(sheet: ResultSheet): Problem[] {
  const column = sheet.column('method');
  if (!column || testRoleOf(sheet)) return [];
  const written = sheet.rows.map((row) => String(sheet.cell(row, 'method')));
  const methods = new Map(written.filter(Boolean).map((text) => [methodKey(text), text]));
  const value = [...methods.values()].join(', ');
  const { headerLine: line } = sheet.layout;
  // With no method that we know, it may be about how the samples were taken.
  const isMixed = methods.size > 1 && written.some(knownMethod);
  return isMixed ? [{ cause: 'mixed_methods', line, column: column.label, value }] : [];
}

function layoutProblems({ sheet, hasValueColumn }: Survey, mayHaveLayout = false): Problem[] {
  const line = sheet.layout.headerLine;
  if (!hasValueColumn) return [{ cause: 'no_value_column', line }];
  const isLaidOut = mayHaveLayout && hasWells(sheet);
  const isPlaced = isLaidOut || (sheet.column('x') && sheet.column('y'));
  return (sheet.column('sample') ?? isPlaced)
    ? mixedMethods(sheet)
    : [{ cause: 'no_sample_column', line }];
}

/** A unit is asked for only where some amount is left without one. */
function unitQuestions(
  { sheet, columns }: Survey,
  { samples }: Pick<Results, 'samples'>,
): Question[] {
  const lacking = new Set(
    samples.flatMap(({ values }) =>
      values
        .filter(({ unit, value }) => unit === null && value !== null)
        .map(({ column }) => column),
    ),
  );
  const concentration = sheet.column('concentration');
  const isBare = samples.some(({ readings }) =>
    readings.some((reading) => reading.concentration !== null && !reading.unit),
  );
  return [
    ...columns.filter(({ label, unit }) => unit === null && lacking.has(label)),
    ...(concentration && isBare ? [concentration] : []),
  ].map(({ key, label }) => ({ key, column: label, reason: 'unit' }));
}

/** Our templates, laboratories' sheets and instruments' exports: they differ only in their columns. */
export function resultsFromTables(
  tables: Table[],
  {
    catalogue = [],
    without = [],
    isSamplePerLine,
    mayHaveLayout,
    isOneEach,
    ...choice
  }: ResultOptions & { isSamplePerLine?: boolean } = {},
): Results {
  const vocabulary = vocabularyOf(catalogue);
  const surveyed = (sheet: ResultSheet): Survey =>
    surveyOf(sheet, { vocabulary, catalogue, answers: sheet.answers });
  const unused = without.map(
    (role) => [role, { ...RESULT_RULES[role], unless: () => true }] as const,
  );
  const sheet = findSheet<ResultRole>(
    tables.map(unstacked),
    {
      rules: { ...RESULT_RULES, ...Object.fromEntries(unused) },
      namedBy: 'sample',
      namesValues: (text) => readHeader(text, vocabulary) !== null,
      standsAlone: headsWells,
      worth: (one) => worth(surveyed(one)),
    },
    choice,
  );
  const survey = surveyed(sheet);
  const { columns, questions } = survey;
  const outline = {
    stage: isValuation(sheet) ? 'valuation' : 'measure',
    layout: sheet.layout,
    signature: sheet.layout.signature,
    answers: sheet.answers,
    columns,
    unread: columns.filter(({ test }) => test === null).map(({ label }) => label),
  } as const;
  const problems = layoutProblems(survey, mayHaveLayout);
  if (problems.length > 0) return { ...outline, questions, samples: [], problems, remarks: [] };

  const read = readSamples(survey, { isSamplePerLine, mayHaveLayout, isOneEach });
  const known = new Set(read.samples.map(({ id }) => fold(id)));
  const otherSheets = sheet.others.filter((other) =>
    namesIn(surveyed(other)).some((name) => !known.has(fold(name))),
  );
  return {
    ...outline,
    ...read,
    questions: [...questions, ...unitQuestions(survey, read), ...read.questions],
    remarks: [
      ...read.remarks,
      ...remarksOf({ summary_rows: sheet.summaries, other_sheets: otherSheets.length }),
    ],
  };
}
