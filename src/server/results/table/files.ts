import { Readable } from 'node:stream';
import type { TableFormat } from '../../../contract/results/table';
import type { Language } from '../../../domain/language';
import { dayIn } from '../../../domain/dates';
import type { DownloadedFile } from '../../platform/http/handler';
import { logFailure } from '../../platform/log';
import { readingQueue } from '../../platform/work/queues';
import type { Requester } from '../../platform/work/requester';
import { asCsv } from './csv';
import { asGeoJson } from './geojson';
import { everyRow, type Selection } from './rows';

const CONTENT_TYPES: Record<TableFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  geojson: 'application/geo+json',
};

/** A failure breaks the download off, so that a part cannot pass for the whole. */
function streamOf(text: AsyncIterable<string>): Readable {
  return Readable.from(text, { objectMode: false }).on('error', (error) => {
    if (error.name !== 'AbortError') logFailure('export failed', error);
  });
}

export async function tableFile(
  requester: Requester,
  selection: Selection,
  format: TableFormat,
  language: Language,
): Promise<DownloadedFile> {
  readingQueue.refuseIfFull(requester);
  const { asOf, timeZone } = selection;
  const named = {
    contentType: CONTENT_TYPES[format],
    filename: `edafo-results-${dayIn(asOf, timeZone)}.${format}`,
  };
  if (format === 'geojson')
    return { ...named, body: streamOf(readingQueue.paced(requester, asGeoJson(selection))) };
  const pages = readingQueue.paced(requester, everyRow(selection));
  if (format === 'csv') return { ...named, body: streamOf(asCsv(pages)) };
  const { asWorkbook } = await import('./workbook');
  return { ...named, body: await asWorkbook(requester, pages, { language, timeZone }) };
}
