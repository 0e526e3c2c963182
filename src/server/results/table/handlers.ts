import type * as calls from '../../../contract/results/table';
import { TABLE_PAGE_SIZE } from '../../../contract/results/table';
import type { Context, DownloadHandler, Handler } from '../../platform/http/handler';
import { openReport, reportLink } from '../../platform/pdf/links';
import { readingQueue } from '../../platform/work/queues';
import { checkNamed } from '../filters';
import { tableFile } from './files';
import { hasRows, newestRows, type Selection } from './rows';

async function selectionOf(context: Context, filter: calls.TableFilter): Promise<Selection> {
  const { db, locale, now } = context;
  await checkNamed(db, filter);
  return { db, filter, timeZone: locale.timeZone, asOf: now };
}

export const listReadings: Handler<typeof calls.listReadings> = async (context) => {
  const { page = 0, ...filter } = context.input;
  const selection = await selectionOf(context, filter);
  return { rows: await newestRows(selection, page * TABLE_PAGE_SIZE, TABLE_PAGE_SIZE) };
};

export const exportReadings: Handler<typeof calls.exportReadings> = async (context) => {
  const { format, ...filter } = context.input;
  // The browser fetches the link by itself and would not try again, but the app repeats this call.
  readingQueue.refuseIfFull(context.requester);
  if (!(await hasRows(await selectionOf(context, filter)))) return { url: null };
  return { url: reportLink(context, `reports/readings/${format}`, filter) };
};

export const downloadReadings: DownloadHandler<typeof calls.downloadReadings> = async (context) => {
  const { db, input, requester, clock } = await openReport(context);
  const selection = { db, filter: input, timeZone: input.timeZone, asOf: clock() };
  return tableFile(requester, selection, input.format, input.lang);
};
