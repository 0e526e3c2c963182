import { and, eq, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/logbook';
import type { LogType } from '../../../domain/logbook';
import { find } from '../../platform/db/rows';
import { areas, logEntries, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { loadEntry, selectEntries } from './queries';

/** A client's logbook includes what was written while it was a prospect. */
function ofType(type: LogType | undefined): SQL | undefined {
  return type === 'PROSPECT' ? eq(logEntries.type, type) : undefined;
}

export const listAreaLog: Handler<typeof calls.listAreaLog> = async ({ db, input }) => {
  await find(db, areas, input.areaId);
  const where = and(eq(logEntries.areaId, input.areaId), ofType(input.type));
  return { logBooks: await selectEntries(db, where, input.page ?? 0) };
};

export const listClientLog: Handler<typeof calls.listClientLog> = async ({ db, input }) => {
  await find(db, organizations, input.client);
  const where = and(eq(logEntries.organizationId, input.client), ofType(input.type));
  return { logBooks: await selectEntries(db, where, input.page ?? 0) };
};

export const listProspectLog: Handler<typeof calls.listProspectLog> = async ({ db, input }) => {
  await find(db, organizations, input.id);
  const where = and(eq(logEntries.organizationId, input.id), ofType('PROSPECT'));
  return { logBooks: await selectEntries(db, where, input.page) };
};

export const getLogEntry: Handler<typeof calls.getLogEntry> = async ({ db, input }) => ({
  logBook: await loadEntry(db, input.id),
});
