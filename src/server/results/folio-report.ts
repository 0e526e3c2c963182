import type { Database, Queries } from '../platform/db/database';
import { makePdf, type PdfFile, type PdfOrder } from '../platform/pdf/make-pdf';
import { visitValuesOf } from './field-maps/values';
import { loadFolio, samplesOf, withMeasurements } from './folio';
import { issueOf } from './letterheads';
import { stampOfMeasurements } from './measurements';
import { picturesOf } from './report/pictures';

const LARGE_FOLIO = 50;

/** The PDF of what `db` sees of a folio, as it stood at `asOf`. */
export function folioReport(
  order: PdfOrder & { database: Database; db: Queries },
  code: string,
  asOf: Date,
): Promise<PdfFile> {
  const { db, options } = order;
  return makePdf(order, 'resultsReport', async () => {
    const folio = await loadFolio(db, code, asOf);
    const photos = await picturesOf(db, folio.results_valuation.valuation);
    const issue = await issueOf(order, db, code, asOf);
    const received = samplesOf(folio);
    const visits = await visitValuesOf(db, received, { asOf, timeZone: options.timeZone });
    const measurements = await stampOfMeasurements(db, received, asOf);
    return {
      stamp: { folio, issue, visits, measurements },
      load: async () => ({ results: await withMeasurements(db, folio, asOf), visits, issue }),
      pictures: issue.issuer?.logo ? [issue.issuer.logo, ...photos] : photos,
      filename: `edafo-${folio.code}.pdf`,
      isLarge: received.length > LARGE_FOLIO,
    };
  });
}
