import { and, asc, desc, eq, inArray, or, sql, type Placeholder, type SQL } from 'drizzle-orm';
import { PAGE_SIZE } from '../../../contract/toolkit';
import type * as summaries from '../../../contract/sampling/sample-summaries';
import { LONG_PAGE_SIZE } from '../../../contract/sampling/samples';
import type * as calls from '../../../contract/sampling/samples';
import { parseKitCode } from '../../../domain/kits';
import type { SampleStatus } from '../../../domain/sample-status';
import { fold } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { find, idsOf } from '../../platform/db/rows';
import { containing } from '../../platform/db/search';
import { analyses, areas, kits, organizations, samples } from '../../platform/db/schema';
import { statement, type Slots } from '../../platform/db/statement';
import type { Context, ContextOf, Handler } from '../../platform/http/handler';
import { codeContaining } from '../kits/queries';
import { loadSample, loadSamples, pickSamples, samplesById } from './queries';
import { IS_PUBLISHED } from './status';
import { summariesById } from './summaries';

const dayOf = (now: Date): string => now.toISOString().slice(0, 10);

/** Newest first. A planned round counts from the day it falls due, and waits at the end until then. */
function listOrder(today: string | Placeholder): SQL[] {
  const { status, dueDate, startedAt, createdAt } = samples;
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

interface Filter {
  areaId?: string;
  client?: string;
  status?: SampleStatus;
  today: string;
  byDueDate?: true;
}

function filtered(filter: Filter | Slots<Filter>): { where?: SQL; orderBy: SQL[] } {
  const { areaId, client, status, today, byDueDate } = filter;
  return {
    where: and(
      areaId ? eq(samples.areaId, areaId) : undefined,
      client ? eq(samples.organizationId, client) : undefined,
      status ? eq(samples.status, status) : undefined,
    ),
    orderBy: byDueDate ? [asc(samples.dueDate)] : listOrder(today),
  };
}

const pickPage = statement((db, slots: Slots<Filter & { offset: number }>) => {
  const { where, orderBy } = filtered(slots);
  return db
    .select({ id: samples.id })
    .from(samples)
    .where(where)
    .orderBy(...orderBy, samples.id)
    .limit(PAGE_SIZE)
    .offset(slots.offset);
});

async function pageOf(
  db: Queries,
  filter: Filter,
  page: number,
  matching?: SQL,
): Promise<string[]> {
  if (matching) {
    const { where, orderBy } = filtered(filter);
    return pickSamples(db, { where: and(where, matching), orderBy, page });
  }
  const picked = await pickPage(db, { offset: page * PAGE_SIZE, ...filter });
  return idsOf(picked);
}

async function listedIds(context: ContextOf<typeof calls.listSamples>): Promise<string[]> {
  const { db, input, caller, now } = context;
  const { areaId, client, status, folio, search, page = 0 } = input;
  const filter: Filter = {
    areaId,
    client,
    status: status === 'ALL' ? undefined : status,
    today: dayOf(now),
    byDueDate: status === 'NOT_STARTED' || undefined,
  };
  const matching = and(containing(analyses.folio, folio), named(search));
  const found = await pageOf(db, filter, page, matching);
  // Whoever sees a sample sees its area, and its client too unless they are of a laboratory.
  if (areaId && found.length === 0) await find(db, areas, areaId);
  if (client && (found.length === 0 || caller.laboratoryId)) await find(db, organizations, client);
  return found;
}

export const listSamples: Handler<typeof calls.listSamples> = async (context) => ({
  samples: await samplesById(context.db, await listedIds(context)),
});

export const listSampleSummaries: Handler<typeof summaries.listSampleSummaries> = async (
  context,
) => ({ samples: await summariesById(context.db, await listedIds(context)) });

async function longList(
  { db, now }: Context,
  where: SQL | undefined,
  page = 0,
): ReturnType<Handler<typeof calls.listSamples>> {
  const selection = { where, orderBy: listOrder(dayOf(now)), page, pageSize: LONG_PAGE_SIZE };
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
  return longList(context, and(owned, IS_PUBLISHED), input.page);
};

export const listChosenSamples: Handler<typeof calls.listChosenSamples> = async (context) => {
  const { db, input, now } = context;
  const where = or(inArray(samples.id, input.ids), inArray(samples.visitId, input.ids));
  const orderBy = [...listOrder(dayOf(now)), asc(samples.part), asc(samples.depthCm)];
  return { samples: await loadSamples(db, { where, orderBy }) };
};

export const getSample: Handler<typeof calls.getSample> = async ({ db, input }) => ({
  sample: await loadSample(db, input.id),
});
