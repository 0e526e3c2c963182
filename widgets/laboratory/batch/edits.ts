/** What has been typed into a batch and not yet saved. */
import type { BatchRow, saveBatch } from '../../../src/contract/laboratory/batches';
import { entry } from '../../../src/contract/results/entry';
import { check, type FaultDetail, type InputOf, type TypeOf } from '../../../src/contract/toolkit';
import { typedInCell } from '../../../src/domain/readings/cells';
import { entryKey } from '../../../src/domain/readings/identity';
import { isOrganism, type Test } from '../../../src/domain/readings/reading';
import { holdsSample, isHeld } from '../../../src/domain/runs/flags';

export interface Column {
  /** Stays the same when a colleague's save adds a column before it. */
  key: string;
  test: Test;
  label: string;
  /** In the reader's language. */
  unit: string;
}

export interface Edit {
  test: Test;
  text: string;
  /** Its sample and its test in words, which outlast the row. */
  place: string;
  /** Undefined for a cell that was emptied, or that has a fault. */
  entry?: TypeOf<typeof entry>;
  fault?: FaultDetail;
}

/** `saves` is the draft's count when the first of them was typed. */
export interface RowEdits {
  saves: number;
  cells: Record<string, Edit | undefined>;
}

export type Edits = ReadonlyMap<string, RowEdits>;

export interface Typed {
  row: BatchRow;
  column: number;
  text: string;
}

export const columnKey = (test: Test): string => `${entryKey(test)} ${test.unit}`;

function editOf(test: Test, text: string): Omit<Edit, 'place'> {
  if (text.trim() === '') return { test, text };
  const typed = typedInCell(text);
  if (typed.cq && !isOrganism(test)) return { test, text, fault: { reason: 'not_a_number' } };
  const { value, faults } = check(entry, { ...test, ...typed });
  return { test, text, entry: value, fault: faults?.[0] };
}

/** A cell that is typed back to what is saved is no edit. */
export function withTyped(
  edits: Edits,
  columns: readonly Column[],
  typed: readonly Typed[],
): Edits {
  const next = new Map(edits);
  for (const { row, column, text } of typed) {
    const { key = '', test, label = '' } = columns[column] ?? {};
    const { saves = row.saves, cells: { [key]: replaced, ...cells } = {} } =
      next.get(row.sampleId) ?? {};
    if (test && text !== row.cells[column])
      cells[key] = { ...editOf(test, text), place: `${row.name}, ${label}` };
    if (Object.keys(cells).length > 0) next.set(row.sampleId, { saves, cells });
    else next.delete(row.sampleId);
  }
  return next;
}

export function editsIn({ cells }: RowEdits): Edit[] {
  return Object.values(cells).flatMap((edit) => edit ?? []);
}

export function inputOf(edits: Edits): InputOf<typeof saveBatch> {
  return {
    samples: Array.from(edits, ([sampleId, own]) => ({
      sampleId,
      saves: own.saves,
      readings: editsIn(own).flatMap((edit) => edit.entry ?? []),
      removed: editsIn(own).flatMap((edit) => (edit.entry ? [] : edit.test)),
    })),
  };
}

export function canPublish({ hasValues, isOwn, holds, cells }: BatchRow): boolean {
  return (
    hasValues &&
    !isOwn &&
    !holds.some(({ hold, column }) => holdsSample(hold, Boolean(cells[column])))
  );
}

/** It needs no second look, and so starts out selected. */
export function isClean(row: BatchRow): boolean {
  return canPublish(row) && row.doubts.length === 0 && !row.holds.some(({ hold }) => isHeld(hold));
}
