import type { Readable } from 'node:stream';
import type { TableRow } from '../../../contract/results/table';
import { sheetParts } from '../../../formats/tables/stream-workbook';
import { attentionWords } from '../../../i18n/attention';
import type { Locale } from '../../platform/http/locale';
import { streamZip } from '../../platform/files/stream-zip';
import { computingQueue } from '../../platform/work/queues';
import type { Requester } from '../../platform/work/requester';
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
  requester: Requester,
  pages: AsyncIterable<TableRow[]>,
  locale: Locale,
): Promise<Readable> {
  const title = await attentionWords.load(locale.language);

  async function* rows(): AsyncGenerator<string[]> {
    for await (const page of pages) {
      yield await computingQueue.resume(requester, () =>
        computingQueue.onThread(requester, 'workbookRows', page, locale),
      );
    }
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
