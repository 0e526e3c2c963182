import type { Queries } from '../platform/db/database';
import type { DownloadedFile } from '../platform/http/handler';
import type { ReportOptions } from '../platform/pdf/document';
import { fieldsOfFolio } from './field-maps/values';
import { loadResults } from './folio';
import { issueOf, type Stores } from './letterheads';

/** The PDF of what `db` sees of a folio, as it stood at `asOf`. */
export async function folioReport(
  stores: Stores,
  db: Queries,
  folio: string,
  asOf: Date,
  options: ReportOptions,
): Promise<DownloadedFile & { body: Buffer }> {
  const results = await loadResults(db, folio, asOf);
  const { resultsReport } = await import('./report/report');
  const { loadPictures } = await import('./report/pictures');
  const pictures = await loadPictures(db, stores.fileStore, results.results_valuation.valuation);
  const issue = await issueOf(stores, db, folio, asOf);
  const fields = await fieldsOfFolio(db, results, { asOf, timeZone: options.timeZone });
  return {
    body: await resultsReport({ ...results, fields }, pictures, issue, options),
    contentType: 'application/pdf',
    filename: `edafo-${results.code}.pdf`,
  };
}
