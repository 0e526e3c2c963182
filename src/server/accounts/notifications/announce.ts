import { and, eq, exists, gt, isNull, notInArray, or, sql } from 'drizzle-orm';
import type { SAMPLE_NEWS } from '../../../domain/notifications';
import type { News } from '../../../i18n/notifications/phrases';
import type { Database } from '../../platform/db/database';
import { takeTurn } from '../../platform/db/numbering';
import { only, type Row } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { notifyUser } from './notify';

type Sample = Row<typeof t.samples>;
type Reader = Row<typeof t.users>;

/** A laboratory publishes a folio's samples one by one. Within this time they are one piece of news. */
const SAME_NEWS_MS = 6 * 3_600_000;

/** The farm's own users, its sellers and advisors, and whoever took the sample if they still see it. */
function readersOf(unscoped: Database, sample: Sample, distributorId: string): Promise<Reader[]> {
  const { userId, organizationId } = t.assignments;
  const assignment = and(eq(userId, t.users.id), eq(organizationId, sample.organizationId));
  const tookIt = and(
    sql`${t.users.id} = ${sample.samplerId}`,
    notInArray(t.users.role, ['SELLER', 'ADVISOR']),
  );
  const membership = and(
    eq(t.memberships.userId, t.users.id),
    eq(t.memberships.distributorId, distributorId),
  );
  const staff = and(
    or(
      eq(t.users.distributorId, distributorId),
      exists(unscoped.select().from(t.memberships).where(membership)),
    ),
    or(tookIt, exists(unscoped.select().from(t.assignments).where(assignment))),
  );
  return unscoped
    .select()
    .from(t.users)
    .where(
      and(
        or(eq(t.users.organizationId, sample.organizationId), staff),
        isNull(t.users.deactivatedAt),
      ),
    );
}

/** Adds to news of the same folio that is recent and unread. Returns whether there was any. */
async function addToRecent(
  { unscoped, now }: Context,
  reader: Reader,
  news: News,
): Promise<boolean> {
  const { id, userId, kind, detail, readAt, createdAt } = t.notifications;
  if (news.kind === 'rejected') return false;
  const [recent] = await unscoped
    .select()
    .from(t.notifications)
    .where(
      and(
        eq(userId, reader.id),
        eq(kind, news.kind),
        sql`${detail} ->> 'folio' = ${news.folio}`,
        isNull(readAt),
        gt(createdAt, new Date(now.getTime() - SAME_NEWS_MS)),
      ),
    );
  if (!recent) return false;
  const { sampleId, count } = recent.detail;
  const counted = { ...recent.detail, count: sampleId === news.sampleId ? count : count + 1 };
  await unscoped.update(t.notifications).set({ detail: counted }).where(eq(id, recent.id));
  return true;
}

/** Tells those who wait for a sample what the laboratory has done with it. No message holds a value. */
export async function announce(
  context: Context,
  kind: (typeof SAMPLE_NEWS)[number],
  sample: Sample,
): Promise<void> {
  // Unscoped, because a laboratory sees neither a farm's people nor its distributor's.
  const { unscoped } = context;
  const { farm, areaName, folio } = only(
    await unscoped
      .select({ farm: t.organizations, areaName: t.areas.name, folio: t.analyses.folio })
      .from(t.samples)
      .innerJoin(t.organizations, eq(t.organizations.id, t.samples.organizationId))
      .leftJoin(t.areas, eq(t.areas.id, t.samples.areaId))
      .leftJoin(t.analyses, eq(t.analyses.id, t.samples.analysisId))
      .where(eq(t.samples.id, sample.id)),
  );
  const place = areaName ?? sample.fieldName;
  const news = { kind, clientName: farm.name, place, sampleId: sample.id, folio, count: 1 };
  const path = kind === 'rejected' ? `/sample-detail/${sample.id}` : `/result-detail/${folio}`;
  if (!farm.distributorId) return;
  await takeTurn(unscoped, `news ${farm.id}`);
  for (const reader of await readersOf(unscoped, sample, farm.distributorId)) {
    if (!(await addToRecent(context, reader, news))) await notifyUser(context, reader, news, path);
  }
}
