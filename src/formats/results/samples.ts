/** From a sheet's rows to its samples. */
import { IMPORT_LIMITS, withinLimit, type Problem } from '../../domain/imports';
import { parseKitCode } from '../../domain/kits';
import { MAX_WELLS } from '../../domain/runs/wells';
import { fold } from '../../domain/text';
import { hasNoValue } from '../tables/numbers';
import { identifierOf, type Row } from '../tables/table';
import { materialIn } from './materials';
import { addMeasurement, addText, headerUnitOf, readingOf } from './measurement-row';
import {
  blankSample,
  remarksOf,
  type ResultOptions,
  type Results,
  type SampleResult,
} from './model';
import { originReader } from './origin';
import { resultRows, type ResultRow } from './row';
import { isValuation, testRoleOf } from './sources';
import { namesTexture, type Survey } from './survey';
import { addTest, controlProblems } from './valuation-row';
import { addValue, qualified, valueOf } from './values';
import {
  hasWells,
  isMarkedAsControl,
  readsAsWells,
  wellOf,
  withControlsAssigned,
  type ReadWell,
} from './wells';

function kitIn({ cells }: Row, id: string): string | null {
  const codes = new Set(cells.flatMap((cell) => parseKitCode(identifierOf(cell)) ?? []));
  return parseKitCode(id) ?? (codes.size === 1 ? ([...codes][0] ?? null) : null);
}

function addValues(sample: SampleResult, cells: Row, row: ResultRow, survey: Survey): Problem[] {
  const { sheet, knowledge } = survey;
  const tests = survey.testsIn(cells);
  // A column of units can be told to belong to a test only where it has no other use.
  const isOnlyOne =
    !sheet.column('concentration') && tests.filter(([{ unit }]) => unit !== '').length === 1;
  const rowUnit = isOnlyOne && !testRoleOf(sheet) ? row.text('unit') : '';
  const stated = materialIn(row.cell('material'));
  const material = stated === 'other' ? undefined : stated;
  return tests.flatMap(([listed, index]) => {
    const column = material ? { ...listed, material } : listed;
    const written = cells.cells[index] ?? '';
    const isResult = index === sheet.column('value')?.index;
    const cell = isResult ? qualified(written, row.cell('qualifier')) : written;
    const digits = cells.digits?.[index];
    const { vocabulary } = knowledge;
    const read = valueOf(cell, column, { mark: row.mark, vocabulary, rowUnit, digits });
    if (!read || (!('cause' in read) && addValue(sample, read))) return [];
    const problem: Problem = 'cause' in read ? read : { cause: 'conflict' };
    return { line: row.line, column: column.label, value: String(cell), ...problem };
  });
}

/** The cells, since a date or a depth that is in doubt still tells two samples apart. */
function identityOf(row: ResultRow, id: string): string {
  const kit = parseKitCode(id);
  const roles = [
    'depth',
    'depthTop',
    'depthBottom',
    ...(kit ? [] : (['client', 'field', 'date', 'year'] as const)),
  ] as const;
  return JSON.stringify([kit ?? id, ...roles.map(row.cell)]);
}

/** Gives each sample of a plate a name of its own, whatever the letter case of its replicates. */
function wellNamer(): (row: ResultRow, id: string) => string {
  const names = new Map<string, string>();
  return (row, id) => {
    const key = fold(identityOf(row, id));
    const isTaken = [...names.values()].includes(id);
    const name = names.get(key) ?? (isTaken ? `${id} (${row.line})` : id);
    names.set(key, name);
    return name;
  };
}

export function readSamples(
  survey: Survey,
  {
    isSamplePerLine = false,
    mayHaveLayout = false,
    isOneEach = false,
  }: ResultOptions & { isSamplePerLine?: boolean },
): Pick<Results, 'samples' | 'wells' | 'problems' | 'remarks' | 'questions'> {
  const { sheet } = survey;
  const problems = [...sheet.problems];
  const shifted = new Set(problems.map(({ line }) => line));
  const readerOf = resultRows(sheet, survey.numbers, problems);
  const origins = originReader(sheet);
  const [isStrains, testRole] = [isValuation(sheet), testRoleOf(sheet)];
  const isBare = !isSamplePerLine && survey.columns.every(({ test }) => test === null);
  const isPlate = !isStrains && (hasWells(sheet) || (isBare && readsAsWells(sheet)));
  const wells: ReadWell[] = [];
  const nameOf = wellNamer();
  const hasManyRows =
    isStrains || (testRole ?? sheet.column('cq') ?? sheet.column('concentration'));
  const samples = new Map<string | number, SampleResult>();
  const counts = {
    unnamed_wells: 0,
    omitted_wells: 0,
    amplified_controls: 0,
    named_controls: 0,
    other_materials: 0,
  };
  const isControl = (cells: Row): boolean => isMarkedAsControl(String(sheet.cell(cells, 'task')));
  const unknowns = new Set(
    sheet.rows.filter((cells) => !isControl(cells)).map((cells) => sheet.cell(cells, 'sample')),
  );

  for (const cells of sheet.rows.filter(({ line }) => !shifted.has(line))) {
    const row = readerOf(cells);
    // Agilent writes dashes for no name, and lists each well's reference dye.
    const id = sheet.column('sample')
      ? row.code('sample').replace(/^-+$/, '')
      : isPlate
        ? ''
        : String(row.line - sheet.layout.headerLine);
    if (/^reference$/i.test(String(row.cell('cq')))) continue;
    if (materialIn(row.cell('material')) === 'other') {
      counts.other_materials++;
      continue;
    }
    const reading = isPlate ? readingOf(row, true, headerUnitOf(sheet)) : null;
    const well = reading && wellOf(row, id && nameOf(row, id), reading, sheet);
    if (well) withinLimit(wells.push(well), MAX_WELLS, 'too_many_rows');
    if (well?.leftOut === '') {
      counts.omitted_wells++;
      continue;
    }
    if (well?.kind === 'negative' && well.cq !== null) counts.amplified_controls++;
    if (!id) {
      if (isPlate) counts.unnamed_wells += Number(row.cell('cq') !== '');
      else if (survey.hasValues(cells)) row.refuse('sample', 'required');
      continue;
    }
    // A control that bears a sample's name is no replicate of it.
    if (isControl(cells) && unknowns.has(row.cell('sample'))) {
      counts.named_controls++;
      continue;
    }
    const origin = origins.read(row);
    const key = hasManyRows && !isSamplePerLine ? identityOf(row, id) : row.line;
    const sample = samples.get(key) ?? blankSample(id, kitIn(cells, id), row.line, origin);
    samples.set(key, sample);
    withinLimit(samples.size, IMPORT_LIMITS.samples, 'too_many_rows');
    if (reading) {
      sample.wellName = well?.name;
      sample.readings.push(well?.isInconclusive ? { ...reading, isInconclusive: true } : reading);
      continue;
    }
    addText(sample, row, 'comment', 5000);
    if (isStrains) {
      addTest(sample, row);
      continue;
    }
    problems.push(...addValues(sample, cells, row, survey));
    addMeasurement(sample, row, sheet, isOneEach);
    if (!testRole || hasNoValue(row.cell('value'))) continue;
    if (row.cell(testRole) === '') row.refuse(testRole, 'required');
    if (namesTexture(row.cell(testRole))) sample.texture = row.text('value', 100);
  }
  const found = [...samples.values()];
  const isNamedElsewhere = mayHaveLayout && wells.length > 0;
  if (found.length === 0 && problems.length === 0 && !isNamedElsewhere)
    problems.push({ cause: counts.unnamed_wells > 0 ? 'no_sample_names' : 'no_rows' });
  return {
    samples: found,
    ...(isPlate && { wells: withControlsAssigned(wells) }),
    problems: [...problems, ...found.flatMap(controlProblems)],
    remarks: remarksOf(counts),
    questions: origins.questions,
  };
}
