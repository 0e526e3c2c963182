import { IMPORT_LIMITS, withinLimit, type LayoutChoice, type Problem } from '../../domain/imports';
import { parseKitCode } from '../../domain/kits';
import { SOIL_TESTS } from './soil-tests';
import { fold } from '../../domain/text';
import { hasNoValue } from '../tables/numbers';
import { findSheet } from '../tables/sheet';
import { identifierOf, type Row, type Table } from '../tables/table';
import { meaningOf, YES_OR_NO } from '../tables/words';
import { addMeasurement, addText, readingOf } from './measurement-row';
import { blankSample, remarksOf, type ResultRole, type Results, type SampleResult } from './model';
import { resultRows, type ResultSheet } from './row';
import { RESULT_RULES } from './rules';
import { addTest, controlProblems } from './valuation-row';

const MEASURED: ResultRole[] = [...SOIL_TESTS, 'texture', 'cq', 'concentration'];
const NEGATIVE_CONTROL = /^(ntc|neg)/i;

const CONTROL = /^(ntc|nrt|neg|pos|std|standard|est[aá]ndar|padr)/i;

const isValuation = (sheet: ResultSheet): boolean =>
  Boolean(sheet.column('test') && sheet.column('strain'));

function valueRoles(sheet: ResultSheet): ResultRole[] {
  return isValuation(sheet) ? ['strain', 'value'] : MEASURED.filter((role) => sheet.column(role));
}

const hasValues = (sheet: ResultSheet, row: Row): boolean =>
  valueRoles(sheet).some((role) => !hasNoValue(sheet.cell(row, role)));

const namesIn = (sheet: ResultSheet): string[] =>
  sheet.rows
    .filter((row) => hasValues(sheet, row))
    .map((row) => String(sheet.cell(row, 'sample')))
    .filter(Boolean);

function worth(sheet: ResultSheet): number {
  const named = namesIn(sheet).length;
  if (named > 0) return 1 + named;
  return sheet.column('sample') && valueRoles(sheet).length > 0 ? 0.5 : 0;
}

function kitIn({ cells }: Row, id: string): string | null {
  const codes = new Set(cells.flatMap((cell) => parseKitCode(identifierOf(cell)) ?? []));
  return parseKitCode(id) ?? (codes.size === 1 ? ([...codes][0] ?? null) : null);
}

function layoutProblems(sheet: ResultSheet): Problem[] {
  const line = sheet.layout.headerLine;
  const isInDoubt = sheet.problems.some(({ cause }) => cause === 'ambiguous_column');
  if (valueRoles(sheet).length === 0 && !isInDoubt) return [{ cause: 'no_value_column', line }];
  return sheet.column('sample') ? [] : [{ cause: 'no_sample_column', line }];
}

function readRows(sheet: ResultSheet): Pick<Results, 'samples' | 'problems' | 'remarks'> {
  const problems = [...sheet.problems];
  const shifted = new Set(problems.map(({ line }) => line));
  const readerOf = resultRows(sheet, problems);
  const hasWells = Boolean(sheet.column('well') && sheet.column('cq'));
  const hasRowPerSample =
    !isValuation(sheet) && !sheet.column('cq') && !sheet.column('concentration');
  const samples = new Map<string | number, SampleResult>();
  const counts = { unnamed_wells: 0, omitted_wells: 0, amplified_controls: 0, named_controls: 0 };
  const isControl = (cells: Row): boolean => CONTROL.test(String(sheet.cell(cells, 'task')));
  const unknowns = new Set(
    sheet.rows.filter((cells) => !isControl(cells)).map((cells) => sheet.cell(cells, 'sample')),
  );

  for (const cells of sheet.rows.filter(({ line }) => !shifted.has(line))) {
    const row = readerOf(cells);
    const id = row.code('sample');
    if (meaningOf(row.text('omit'), YES_OR_NO) === 'yes') {
      counts.omitted_wells++;
      continue;
    }
    if (hasWells && NEGATIVE_CONTROL.test(row.text('task')) && readingOf(row, true)?.detected) {
      counts.amplified_controls++;
    }
    if (!id) {
      if (hasWells)
        counts.unnamed_wells += Number(row.cell('well') !== '' && row.cell('cq') !== '');
      else if (hasValues(sheet, cells)) row.refuse('sample', 'required');
      continue;
    }
    // A control that bears a sample's name is no replicate of it.
    if (isControl(cells) && unknowns.has(row.cell('sample'))) {
      counts.named_controls++;
      continue;
    }
    const key = hasRowPerSample ? row.line : (parseKitCode(id) ?? id);
    const sample = samples.get(key) ?? blankSample(id, kitIn(cells, id), row.line);
    samples.set(key, sample);
    withinLimit(samples.size, IMPORT_LIMITS.samples, 'too_many_rows');
    addText(sample, row, 'comment', 5000);
    if (isValuation(sheet)) addTest(sample, row);
    else addMeasurement(sample, row, sheet);
  }
  const found = [...samples.values()];
  if (found.length === 0 && problems.length === 0) problems.push({ cause: 'no_rows' });
  return {
    samples: found,
    problems: [...problems, ...found.flatMap(controlProblems)],
    remarks: remarksOf(counts),
  };
}

/** Our templates, laboratories' soil sheets and instruments' exports: they differ only in their columns. */
export function resultsFromTables(tables: Table[], choice?: LayoutChoice): Results {
  const sheet = findSheet(tables, { rules: RESULT_RULES, namedBy: 'sample', worth }, choice);
  const outline = {
    stage: isValuation(sheet) ? 'valuation' : 'measure',
    layout: sheet.layout,
  } as const;
  const problems = layoutProblems(sheet);
  if (problems.length > 0) return { ...outline, samples: [], problems, remarks: [] };

  const read = readRows(sheet);
  const known = new Set(read.samples.map(({ id }) => fold(id)));
  const unread = sheet.others.filter((other) =>
    namesIn(other).some((name) => !known.has(fold(name))),
  );
  return {
    ...outline,
    ...read,
    remarks: [
      ...read.remarks,
      ...remarksOf({ summary_rows: sheet.summaries, other_sheets: unread.length }),
    ],
  };
}
