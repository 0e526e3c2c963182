/** Counts and pages of the attention table. Areas with a result come before those with none. */
import { and, count, desc } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { ATTENTION_VIEWS, type AttentionView } from '../../../domain/attention';
import type { Change } from '../../../domain/readings/reading';
import type { Queries } from '../../platform/db/database';
import { countOf } from '../../platform/db/rows';
import { areas } from '../../platform/db/schema';
import type { Source, Sources } from './views';

export interface Listed {
  areaId: string;
  /** Null for an area with no result. */
  standing: {
    readingId: string;
    change: Change | null;
    trendReadingId: string;
    trend: Change | null;
  } | null;
}

export interface Listing {
  listed: Listed[];
  total: number;
}

async function countIn(db: Queries, source: Source<PgTable>, view: AttentionView): Promise<number> {
  const { table, where, views } = source;
  return views[view] ? countOf(db, table, and(where, views[view])) : 0;
}

export async function countViews(
  db: Queries,
  { standing, bare }: Sources,
): Promise<Record<AttentionView, number>> {
  const counts: [AttentionView, number][] = [];
  for (const view of ATTENTION_VIEWS)
    counts.push([view, (await countIn(db, standing, view)) + (await countIn(db, bare, view))]);
  return Object.fromEntries(counts) as Record<AttentionView, number>;
}

/** For each client that has any, how many of its areas a view holds. */
export async function countByClient(
  db: Queries,
  { standing, bare }: Sources,
  view: AttentionView,
): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { table, where, views } of [standing, bare]) {
    if (!views[view]) continue;
    const rows = await db
      .select({ id: table.organizationId, total: count() })
      .from(table)
      .where(and(where, views[view]))
      .groupBy(table.organizationId)
      .orderBy(table.organizationId);
    for (const { id, total } of rows) counts.set(id, total + (counts.get(id) ?? 0));
  }
  return counts;
}

/** The most urgent first, and the newest among equals. */
export async function listView(
  db: Queries,
  { standing, bare }: Sources,
  view: AttentionView,
  { offset, limit }: { offset: number; limit: number },
): Promise<Listing> {
  const { table } = standing;
  const { areaId, readingId, change, trendReadingId, trend } = table;
  const [rows, withResult, without] = await Promise.all([
    db
      .select({ areaId, standing: { readingId, change, trendReadingId, trend } })
      .from(table)
      .where(and(standing.where, standing.views[view]))
      .orderBy(
        desc(view === 'rising' ? table.trendUrgency : table.urgency),
        desc(table.takenAt),
        areaId,
      )
      .limit(limit)
      .offset(offset),
    countIn(db, standing, view),
    countIn(db, bare, view),
  ]);
  const total = withResult + without;
  if (rows.length === limit || without === 0) return { listed: rows, total };

  const rest = await db
    .select({ areaId: areas.id })
    .from(areas)
    .where(and(bare.where, bare.views[view]))
    .orderBy(areas.sortKey, areas.id)
    .limit(limit - rows.length)
    .offset(Math.max(0, offset - withResult));
  return { listed: [...rows, ...rest.map((row) => ({ ...row, standing: null }))], total };
}
