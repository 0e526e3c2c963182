import { useMemo } from 'react';
import type { Batch, BatchRow } from '../../../src/contract/laboratory/batches';
import { withDecimalMark } from '../../../src/domain/numbers';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { useDecimalMark } from '../../../src/ui/fields/number';
import { useFormat } from '../../../src/ui/language';
import { columnKey, type Column } from './edits';

/** A batch's columns and cells in the reader's language. A cell means the same with either decimal mark. */
export function useShownBatch(batch: Batch): { rows: BatchRow[]; columns: Column[] } {
  const [format, label] = [useFormat(), useTestLabel()];
  const mark = useDecimalMark();
  const columns = useMemo(
    () =>
      batch.columns.map((test) => ({
        key: columnKey(test),
        test,
        label: label(test),
        unit: format.unit(test.unit),
      })),
    [batch.columns, format, label],
  );
  const rows = useMemo(
    () =>
      batch.rows.map((row) => ({
        ...row,
        cells: row.cells.map((cell) => withDecimalMark(cell, mark)),
      })),
    [batch.rows, mark],
  );
  return { rows, columns };
}
