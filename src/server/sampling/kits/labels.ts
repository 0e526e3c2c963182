import { and, eq, inArray, ne } from 'drizzle-orm';
import type * as calls from '../../../contract/sampling/kit-stock';
import type { Queries } from '../../platform/db/database';
import { kits, samples } from '../../platform/db/schema';
import type { DownloadHandler, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { openReport, reportLink } from '../../platform/pdf/links';
import { makePdf } from '../../platform/pdf/make-pdf';
import type { Label } from './label-sheets';

/** A used kit may need its label again. A void one must never get one. */
async function printable(db: Queries, codes: string[]): Promise<Label[]> {
  const rows = await db
    .select({ code: kits.code, kitType: kits.kitType, name: samples.fieldName })
    .from(kits)
    .leftJoin(samples, eq(samples.kitId, kits.id))
    .where(and(inArray(kits.code, codes), ne(kits.status, 'void')))
    .orderBy(kits.code);
  if (rows.length !== new Set(codes).size) throw new Refusal('kit_invalid');
  return rows;
}

export const getKitLabels: Handler<typeof calls.getKitLabels> = async (context) => {
  const rows = await printable(context.db, context.input.codes);
  const codes = rows.map(({ code }) => code).join('');
  return { url: reportLink(context, 'reports/kit-labels', { codes }) };
};

export const downloadKitLabels: DownloadHandler<typeof calls.downloadKitLabels> = async (
  context,
) => {
  const report = await openReport(context);
  return makePdf(report, 'labelSheets', async () => ({
    content: await printable(report.db, context.input.codes.match(/\d{14}/g) ?? []),
    filename: 'edafo-kit-labels.pdf',
  }));
};
