import { and, eq, inArray, min, sql } from 'drizzle-orm';
import type { Analysis } from '../../contract/results/results';
import { dayIn } from '../../domain/dates';
import { findingsOf, VERDICTS, type Verdict } from '../../domain/readings/findings';
import { isOld } from '../../domain/readings/standing';
import { leastAdvanced } from '../../domain/sample-progress';
import { hasResults } from '../../domain/sample-status';
import type { Queries } from '../platform/db/database';
import { idsOf, type Row } from '../platform/db/rows';
import { groupBy } from '../../domain/group';
import { areas, readings, revisions, samples, type analyses } from '../platform/db/schema';
import { sortKeyOf } from '../platform/db/schema/columns';
import { folded } from '../platform/db/search';
import type { Context } from '../platform/http/handler';
import { oldLimitOf } from './filters';
import { isCurrent } from './readings/rows';

/** The verdict of each of these samples that has a published measurement with readings. */
async function verdictsOf(db: Queries, sampleIds: string[]): Promise<Map<string, Verdict>> {
  const { kind, organismType, outcome, isPending, level } = readings;
  const rows = await db
    .select({ sampleId: revisions.sampleId, kind, organismType, outcome, isPending, level })
    .from(readings)
    .innerJoin(revisions, eq(revisions.id, readings.revisionId))
    .where(and(inArray(revisions.sampleId, sampleIds), isCurrent));
  const bySample = groupBy(rows, ({ sampleId }) => sampleId);
  return new Map([...bySample].map(([sampleId, own]) => [sampleId, findingsOf(own).verdict]));
}

/** Folios for a list. With `areaId`, each speaks only of that area's samples. */
export async function presentAnalyses(
  { db, now, locale }: Context,
  rows: Row<typeof analyses>[],
  areaId?: string,
): Promise<Analysis[]> {
  const ids = idsOf(rows);
  const members = await db
    .select({
      id: samples.id,
      analysisId: samples.analysisId,
      areaId: samples.areaId,
      status: samples.status,
      takenAt: samples.takenAt,
      oldAfterDays: oldLimitOf(samples.organizationId),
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
  const verdicts = await verdictsOf(db, idsOf(members));
  const rankOf = ({ id }: { id: string }): number => {
    const verdict = verdicts.get(id);
    return verdict ? VERDICTS.indexOf(verdict) : VERDICTS.length;
  };
  const worstFirst = members.toSorted((a, b) => rankOf(a) - rankOf(b));
  const membersOf = groupBy(worstFirst, (member) => member.analysisId);
  const dayOf = (instant: Date): string => dayIn(instant, locale.timeZone);
  return rows.map(({ id, folio, type, createdAt }) => {
    const own = membersOf.get(id) ?? [];
    const [worst] = own;
    return {
      folio,
      type,
      date: createdAt.toISOString(),
      status: leastAdvanced(own.map(({ status }) => status)),
      nextResult: own.flatMap((member) => dueIn.get(member.areaId) ?? []).sort()[0] ?? null,
      sampleId: worst && (areaId || verdicts.has(worst.id)) ? worst.id : null,
      verdict: (worst && verdicts.get(worst.id)) ?? null,
      isOld:
        worst !== undefined &&
        isOld(dayOf(worst.takenAt ?? createdAt), dayOf(now), worst.oldAfterDays),
      sampleNames: own.map(({ name }) => name),
      publishedCount: own.filter(hasResults).length,
      rejectedCount: own.filter(({ status }) => status === 'REJECTED').length,
    };
  });
}
