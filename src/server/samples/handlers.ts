import { and, asc, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { LONG_PAGE_SIZE } from '../../contract/samples';
import type * as calls from '../../contract/samples';
import { parseKitCode } from '../../domain/kits';
import { PUBLISHED_STATUSES } from '../../domain/sample-status';
import { fold } from '../../domain/text';
import { containing, find, paged } from '../db/rows';
import { analyses, areas, kits, organizations, samples } from '../db/schema';
import type { Context, Handler } from '../http/handler';
import { codeContaining } from '../kits/queries';
import { loadSample, loadSamples } from './queries';

/** Newest first. A planned round counts from the day it falls due, and waits at the end until then. */
function listOrder(now: Date): SQL[] {
  const { status, dueDate, startedAt, createdAt } = samples;
  const today = now.toISOString().slice(0, 10);
  const ahead = sql`case when ${status} = 'NOT_STARTED' and ${dueDate} > ${today} then ${dueDate} end`;
  const since = sql`case when ${dueDate} is null then ${createdAt} else coalesce(${startedAt}, ${dueDate}) end`;
  return [sql`${ahead} nulls first`, desc(since)];
}

function named(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  const unaccented = sql`regexp_replace(normalize(${samples.fieldName}, NFD), ${'[\u0300-\u036f]'}, '', 'g')`;
  return or(
    containing(areas.search, search),
    codeContaining(search),
    sql`strpos(lower(${unaccented}), ${fold(search)}) > 0`,
  );
}

export const listSamples: Handler<typeof calls.listSamples> = async ({ db, input, now }) => {
  const { areaId, client, status, folio, search, page = 0 } = input;
  if (areaId) await find(db, areas, areaId);
  if (client) await find(db, organizations, client);
  const where = and(
    areaId ? eq(samples.areaId, areaId) : undefined,
    client ? eq(samples.organizationId, client) : undefined,
    status && status !== 'ALL' ? eq(samples.status, status) : undefined,
    containing(analyses.folio, folio),
    named(search),
  );
  const orderBy = status === 'NOT_STARTED' ? [asc(samples.dueDate)] : listOrder(now);
  if (folio || search) return { samples: await loadSamples(db, { where, orderBy, page }) };
  // With nothing to match in the joined tables, the page is picked first and only it is joined.
  // It is a query of its own: as a subquery, PostgreSQL joined every sample before applying it.
  const picked = await paged(
    db
      .select({ id: samples.id })
      .from(samples)
      .where(where)
      .orderBy(...orderBy, samples.id),
    page,
  );
  const ids = picked.map(({ id }) => id);
  return { samples: await loadSamples(db, { where: inArray(samples.id, ids), orderBy }) };
};

async function longList(
  { db, now }: Context,
  where: SQL | undefined,
  page = 0,
): ReturnType<Handler<typeof calls.listSamples>> {
  const selection = { where, orderBy: listOrder(now), page, pageSize: LONG_PAGE_SIZE };
  return { samples: await loadSamples(db, selection) };
}

export const listKitSamples: Handler<typeof calls.listKitSamples> = (context) => {
  const { type, code } = context.input;
  const labelled = or(eq(kits.code, parseKitCode(code) ?? code), eq(analyses.folio, code));
  return longList(context, and(eq(samples.tracingStatus, type), labelled));
};

export const listOwnSamples: Handler<typeof calls.listOwnSamples> = (context) => {
  const { caller, input } = context;
  const takesForOthers = caller.organizationId === null && caller.laboratoryId === null;
  const own = takesForOthers ? eq(samples.samplerId, caller.userId) : undefined;
  return longList(context, own, input.page);
};

export const listAreaSamples: Handler<typeof calls.listAreaSamples> = async (context) => {
  const { id } = await find(context.db, areas, context.input.id);
  return longList(context, eq(samples.areaId, id), context.input.page);
};

export const listAnalysedSamples: Handler<typeof calls.listAnalysedSamples> = async (context) => {
  const { db, input } = context;
  const [area] = await db.select({ id: areas.id }).from(areas).where(eq(areas.id, input.id));
  const owned = area
    ? eq(samples.areaId, area.id)
    : eq(samples.organizationId, (await find(db, organizations, input.id)).id);
  const published = inArray(samples.status, [...PUBLISHED_STATUSES]);
  return longList(context, and(owned, published), input.page);
};

export const listChosenSamples: Handler<typeof calls.listChosenSamples> = (context) =>
  longList(context, inArray(samples.id, context.input.ids));

export const getSample: Handler<typeof calls.getSample> = async ({ db, input }) => ({
  sample: await loadSample(db, input.id),
});
