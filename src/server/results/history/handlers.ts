import { and, count, countDistinct, desc, eq, isNotNull, max, min, ne, sql } from 'drizzle-orm';
import type * as calls from '../../../contract/results/history';
import { newId } from '../../../domain/ids';
import { recordEvent } from '../../accounts/audit/record';
import { insertMany } from '../../platform/db/bulk';
import { find, type Row } from '../../platform/db/rows';
import { historyImports, organizations, readings, users } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { lockSeries, renewLatest } from '../readings/latest';
import { readingsFrom, sortOutRepeats } from './rows';

type Import = Pick<Row<typeof historyImports>, 'id' | 'organizationId' | 'source'>;

async function record(
  context: Context,
  { organizationId, source }: Import,
  action: string,
): Promise<void> {
  const { name } = await find(context.db, organizations, organizationId);
  const subject = { subject: 'organization', subjectId: organizationId, subjectName: name };
  await recordEvent(context, { ...subject, organizationId, action, reason: source });
}

/** Starts an import, unless an earlier call of the same one has. */
async function begin(
  context: Context,
  started: Import & { layout?: calls.HistoryLayout },
): Promise<void> {
  const { db, caller, now } = context;
  const made = await db
    .insert(historyImports)
    .values({ ...started, createdBy: caller.userId, createdAt: now })
    .onConflictDoNothing()
    .returning();
  if (made.length > 0) return record(context, started, 'history_imported');
  const { organizationId } = await find(db, historyImports, started.id);
  if (organizationId !== started.organizationId) throw new Refusal('not_found');
}

export const previewHistory: Handler<typeof calls.previewHistory> = async (context) => {
  const given = await readingsFrom(context, context.input.client, context.input.rows);
  const { added, repeatedIds, differing } = await sortOutRepeats(context, given);
  return { count: added.length, repeated: repeatedIds.length, differing };
};

export const importHistory: Handler<typeof calls.importHistory> = async (context) => {
  const { db, unscoped, input, now } = context;
  const { client, source, rows, layout, importId = newId() } = input;
  const given = await readingsFrom(context, client, rows);
  await lockSeries(unscoped, client);
  await begin(context, { id: importId, organizationId: client, source, layout });
  const { added, repeatedIds, differing } = await sortOutRepeats(context, given);

  await insertMany(
    unscoped,
    readings,
    added.map((reading) => ({ ...reading, importId, publishedAt: now })),
  );
  await db
    .update(readings)
    .set({ alsoIn: sql`array_append(array_remove(${readings.alsoIn}, ${importId}), ${importId})` })
    .where(
      and(sql`${readings.id} = any(${sql.param(repeatedIds)})`, ne(readings.importId, importId)),
    );
  await renewLatest(unscoped, added);
  return { importId, count: added.length, repeated: repeatedIds.length, differing };
};

async function layoutsFor({ db }: Context, client: string): Promise<calls.HistoryLayout[]> {
  const { layout, organizationId, createdAt } = historyImports;
  const signature = sql`${layout} ->> 'signature'`;
  const rows = await db
    .selectDistinctOn([signature], { layout })
    .from(historyImports)
    .where(isNotNull(layout))
    .orderBy(signature, desc(eq(organizationId, client)), desc(createdAt));
  return rows.flatMap((row) => row.layout ?? []);
}

export const listHistoryImports: Handler<typeof calls.listHistoryImports> = async (context) => {
  const { db, input } = context;
  await find(db, organizations, input.client);
  const rows = await db
    .select({
      _id: historyImports.id,
      source: historyImports.source,
      createdAt: historyImports.createdAt,
      createdBy: sql<string>`trim(${users.name} || ' ' || ${users.lastName})`,
      count: count(),
      areas: countDistinct(readings.areaId),
      from: min(readings.takenAt),
      to: max(readings.takenAt),
    })
    .from(historyImports)
    .innerJoin(readings, eq(readings.importId, historyImports.id))
    .innerJoin(users, eq(users.id, historyImports.createdBy))
    .where(eq(historyImports.organizationId, input.client))
    .groupBy(historyImports.id, users.id)
    .orderBy(desc(historyImports.createdAt), historyImports.id);
  const dayOf = (noon: Date | null): string => noon?.toISOString().slice(0, 10) ?? '';
  return {
    imports: rows.map((row) => ({
      ...row,
      createdAt: row.createdAt.toISOString(),
      from: dayOf(row.from),
      to: dayOf(row.to),
    })),
    layouts: await layoutsFor(context, input.client),
  };
};

/**
 * Gives the readings that a later import held too to that import. One that only repeated what was
 * there is not listed, so it could never be taken back, and it gets none.
 */
async function handOver({ db }: Context, { id, organizationId }: Import): Promise<void> {
  const listed = await db
    .selectDistinctOn([readings.importId], { id: readings.importId })
    .from(readings)
    .where(
      and(
        eq(readings.organizationId, organizationId),
        isNotNull(readings.importId),
        ne(readings.importId, id),
      ),
    );
  for (const heir of listed) {
    await db
      .update(readings)
      .set({ importId: heir.id })
      .where(and(eq(readings.importId, id), sql`${heir.id} = any(${readings.alsoIn})`));
  }
}

export const removeHistoryImport: Handler<typeof calls.removeHistoryImport> = async (context) => {
  const { db, unscoped, input } = context;
  const { organizationId } = await find(db, historyImports, input.importId);
  await lockSeries(unscoped, organizationId);
  // Again, because somebody else may have taken it back while this call waited.
  const taken = await find(db, historyImports, input.importId);
  await handOver(context, taken);
  const removed = await db
    .delete(readings)
    .where(eq(readings.importId, taken.id))
    .returning({ areaId: readings.areaId, series: readings.series });
  await db.delete(historyImports).where(eq(historyImports.id, taken.id));
  await renewLatest(unscoped, removed);
  await record(context, taken, 'history_removed');
  return { count: removed.length };
};
