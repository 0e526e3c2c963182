import { and, desc, eq, inArray } from 'drizzle-orm';
import { PAGE_SIZE } from '../../contract/toolkit';
import type * as calls from '../../contract/results/results';
import { countOf, find } from '../platform/db/rows';
import { paged } from '../platform/db/paging';
import { containing } from '../platform/db/search';
import { analyses, areas, organizations, samples } from '../platform/db/schema';
import type { DownloadHandler, Handler } from '../platform/http/handler';
import { openReport, reportLink } from '../platform/pdf/links';
import { presentAnalyses } from './analyses';
import { loadResults } from './folio';
import { folioReport } from './folio-report';

export const listClientAnalyses: Handler<typeof calls.listClientAnalyses> = async (context) => {
  const { db, input } = context;
  await find(db, organizations, input.client);
  const where = and(
    eq(analyses.organizationId, input.client),
    containing(analyses.folio, input.folio),
  );
  const query = db.select().from(analyses).where(where).orderBy(desc(analyses.folio));
  const rows = await paged(query, Math.max((input.page ?? 1) - 1, 0));
  return {
    folios: await presentAnalyses(context, rows),
    pages: Math.ceil((await countOf(db, analyses, where)) / PAGE_SIZE),
  };
};

export const listAreaAnalyses: Handler<typeof calls.listAreaAnalyses> = async (context) => {
  const { db, input } = context;
  await find(db, areas, input.area);
  const ofArea = db
    .select({ id: samples.analysisId })
    .from(samples)
    .where(eq(samples.areaId, input.area));
  const rows = await db
    .select()
    .from(analyses)
    .where(inArray(analyses.id, ofArea))
    .orderBy(desc(analyses.folio));
  return { folios: await presentAnalyses(context, rows, input.area) };
};

export const getResults: Handler<typeof calls.getResults> = async (context) => {
  const { db, input, now } = context;
  const asOf = input.asOf && new Date(input.asOf) < now ? new Date(input.asOf) : now;
  const results = await loadResults(db, input.folio, asOf);
  const published = results.results_measure.measure.length > 0;
  const path = `reports/results/${results.code}`;
  return {
    ...results,
    url: published ? reportLink(context, path, { asOf: asOf.toISOString() }) : null,
  };
};

export const downloadResults: DownloadHandler<typeof calls.downloadResults> = async (context) => {
  const { folio, asOf } = context.input;
  return folioReport(await openReport(context), folio, new Date(asOf));
};
