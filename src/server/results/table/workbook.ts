import type { Readable } from 'node:stream';
import type { TableRow } from '../../../contract/results/table';
import { sheetParts, type SheetCell } from '../../../formats/tables/stream-workbook';
import { attentionWords } from '../../../i18n/attention';
import type { Locale } from '../../platform/http/locale';
import { streamZip } from '../../platform/files/stream-zip';
import { wordingFor } from '../report/wording';
import { COLUMNS } from './csv';

const WIDTHS: Partial<Record<(typeof COLUMNS)[number], number>> = {
  client: 28,
  area: 20,
  test: 26,
  method: 18,
  source: 28,
  areaId: 38,
};

/** The table for people: in the reader's language, with real dates and numbers. */
export async function asWorkbook(
  pages: AsyncIterable<TableRow[]>,
  { language, timeZone }: Locale,
): Promise<Readable> {
  const { t, names, crop, phrases } = await wordingFor({ language, timeZone });
  const title = await attentionWords.load(language);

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

  async function* rows(): AsyncGenerator<SheetCell[][]> {
    for await (const page of pages) yield page.map(cellsOf);
  }

  const columns = COLUMNS.map((name) => ({
    title: title(`column.${name}`),
    width: WIDTHS[name] ?? 14,
  }));
  return streamZip(
    async (zip) => {
      for await (const [name, text] of sheetParts(title('sheet'), columns, rows()))
        await zip.addText(name, text);
    },
    // Spreadsheet programs refuse the larger form of zip that a stream would otherwise get.
    { zip64: false },
  );
}
