import { and, eq, inArray, min, sql } from 'drizzle-orm';
import type { Analysis } from '../../contract/results/results';
import { hasResults, leastAdvanced } from '../../domain/sample-status';
import type { Queries } from '../platform/db/database';
import type { Row } from '../platform/db/rows';
import { groupBy } from '../../domain/group';
import { areas, samples, type analyses } from '../platform/db/schema';
import { sortKeyOf } from '../platform/db/schema/columns';
import { folded } from '../platform/db/search';

/** Folios for a list. With `areaId`, each speaks only of that area's samples. */
export async function presentAnalyses(
  db: Queries,
  rows: Row<typeof analyses>[],
  areaId?: string,
): Promise<Analysis[]> {
  const ids = rows.map(({ id }) => id);
  const members = await db
    .select({
      id: samples.id,
      analysisId: samples.analysisId,
      areaId: samples.areaId,
      status: samples.status,
      name: sql<string>`coalesce(${areas.name}, ${samples.fieldName})`,
    })
    .from(samples)
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .where(and(inArray(samples.analysisId, ids), areaId ? eq(samples.areaId, areaId) : undefined))
    .orderBy(areas.sortKey, sortKeyOf(folded(samples.fieldName)), samples.id);
  const areaIds = members.flatMap((member) => member.areaId ?? []);
  const planned = await db
    .select({ areaId: samples.areaId, due: min(samples.dueDate) })
    .from(samples)
    .where(and(inArray(samples.areaId, areaIds), eq(samples.status, 'NOT_STARTED')))
    .groupBy(samples.areaId);

  const dueIn = new Map(planned.map((plan) => [plan.areaId, plan.due]));
  const membersOf = groupBy(members, (member) => member.analysisId);
  return rows.map(({ id, folio, type, createdAt }) => {
    const own = membersOf.get(id) ?? [];
    return {
      folio,
      type,
      date: createdAt.toISOString(),
      status: leastAdvanced(own.map(({ status }) => status)),
      nextResult: own.flatMap((member) => dueIn.get(member.areaId) ?? []).sort()[0] ?? null,
      sampleId: (areaId && own[0]?.id) || null,
      sampleNames: own.map(({ name }) => name),
      publishedCount: own.filter(hasResults).length,
      rejectedCount: own.filter(({ status }) => status === 'REJECTED').length,
    };
  });
}
