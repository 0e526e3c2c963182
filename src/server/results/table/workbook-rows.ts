import type { TableRow } from '../../../contract/results/table';
import { rowOf, type SheetCell } from '../../../formats/tables/stream-workbook';
import type { Locale } from '../../platform/http/locale';
import { wordingFor } from '../report/wording';
import { COLUMNS } from './csv';

/** A job: writes rows of the table in the reader's language, with real dates and numbers. */
export async function workbookRows(rows: TableRow[], locale: Locale): Promise<string[]> {
  const { t, names, crop, phrases } = await wordingFor(locale);

  function cellsOf(row: TableRow): SheetCell[] {
    const cells = {
      ...row,
      crop: crop(row.crop),
      date: { day: row.date },
      material: names(`material.${row.material}`),
      test: phrases.name(row),
      method: phrases.method(row.method),
      outcome: row.outcome === 'amount' ? '' : phrases.amount(row),
      value: row.value === null ? null : { digits: row.digits },
      level: phrases.level({ ...row, interpretation: '' }),
      isHistory: t(row.isHistory ? 'yes' : 'no'),
    };
    return COLUMNS.map((column) => cells[column]);
  }

  return rows.map((row) => rowOf(cellsOf(row)));
}
