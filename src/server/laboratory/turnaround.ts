import { and, eq, gte, ne, or, sql } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/settings';
import { WEEKS_SHOWN, weeksOf } from '../../domain/turnaround';
import { laboratories, packages, revisions, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { atBench, dueAt, isUnmeasured } from './bench';
import { laboratoryOf } from './laboratory';

const MAX_LATE = 200;
const SHOWN_MS = (7 * WEEKS_SHOWN + 1) * 86_400_000;

export const getTurnaround: Handler<typeof calls.getTurnaround> = async (context) => {
  const { db, input, now, locale } = context;
  const ofLaboratory = eq(samples.laboratoryId, await laboratoryOf(context, input.laboratoryId));
  const waiting = await atBench(db, and(ofLaboratory, isUnmeasured));
  const late = waiting
    .filter((one) => one.dueAt < now)
    .sort((a, b) => a.dueAt.getTime() - b.dueAt.getTime());

  const since = new Date(now.getTime() - SHOWN_MS);
  const isFirst = and(eq(revisions.stage, 'measure'), eq(revisions.number, 1));
  const passages = await db
    .select({
      receivedAt: sql`${samples.receivedAt}`.mapWith(samples.createdAt),
      publishedAt: revisions.publishedAt,
      dueAt,
    })
    .from(samples)
    .innerJoin(laboratories, eq(laboratories.id, samples.laboratoryId))
    .leftJoin(packages, eq(packages.id, samples.packageId))
    .leftJoin(revisions, and(eq(revisions.sampleId, samples.id), isFirst))
    .where(
      and(
        ofLaboratory,
        ne(samples.status, 'REJECTED'),
        or(gte(samples.receivedAt, since), gte(revisions.publishedAt, since)),
      ),
    );
  return {
    late: late
      .slice(0, MAX_LATE)
      .map((one) => ({ ...one, sampleId: one.sample.id, dueAt: one.dueAt.toISOString() })),
    lateCount: late.length,
    weeks: weeksOf(passages, now, locale.timeZone),
  };
};
