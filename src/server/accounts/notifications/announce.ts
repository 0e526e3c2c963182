import { and, eq, exists, gt, inArray, isNull, notInArray, or, sql } from 'drizzle-orm';
import { groupBy } from '../../../domain/group';
import type { SAMPLE_NEWS } from '../../../domain/notifications';
import type { News } from '../../../i18n/notifications/phrases';
import type { Database } from '../../platform/db/database';
import { takeTurn } from '../../platform/db/numbering';
import { idsOf, type Row } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import { isMemberOf } from '../users/distributor';
import { notifyUser, type Notifying } from './notify';

type Sample = Pick<Row<typeof t.samples>, 'id' | 'organizationId' | 'samplerId'>;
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
  const staff = and(
    or(eq(t.users.distributorId, distributorId), isMemberOf(distributorId)),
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
  { unscoped, now }: Notifying,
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
  const isRepeat = news.count === 1 && sampleId === news.sampleId;
  const otherFolios = [...new Set([recent.detail, news].flatMap((one) => one.otherFolios ?? []))];
  const counted = { ...recent.detail, otherFolios, count: isRepeat ? count : count + news.count };
  await unscoped.update(t.notifications).set({ detail: counted }).where(eq(id, recent.id));
  return true;
}

/** What is told of a sample. */
interface Told {
  sample: Sample;
  clientName: string;
  place: string;
  folio: string | null;
}

function newsOf(kind: News['kind'], [first, ...rest]: [Told, ...Told[]]): News {
  const { sample, clientName, place, folio } = first;
  const others = rest.flatMap((one) => (one.folio === folio ? [] : (one.folio ?? [])));
  const otherFolios = [...new Set(others)];
  return {
    kind,
    clientName,
    place,
    sampleId: sample.id,
    folio,
    otherFolios,
    count: 1 + rest.length,
  };
}

/** Each reader of a farm, with those of its samples that they are told of. */
async function audienceOf(
  unscoped: Database,
  told: Told[],
  distributorId: string,
): Promise<Iterable<{ reader: Reader; own: [Told, ...Told[]] }>> {
  const audience = new Map<string, { reader: Reader; own: [Told, ...Told[]] }>();
  for (const [first, ...rest] of groupBy(told, ({ sample }) => sample.samplerId).values()) {
    if (!first) continue;
    for (const reader of await readersOf(unscoped, first.sample, distributorId)) {
      const earlier = audience.get(reader.id)?.own ?? [];
      audience.set(reader.id, { reader, own: [first, ...rest, ...earlier] });
    }
  }
  return audience.values();
}

/**
 * Tells those who wait for these samples what the laboratory has done with them, once for each
 * farm. No message holds a value.
 */
export async function announce(
  context: Notifying,
  kind: (typeof SAMPLE_NEWS)[number],
  samples: readonly { id: string }[],
): Promise<void> {
  if (samples.length === 0) return;
  // Unscoped, because a laboratory sees neither a farm's people nor its distributor's.
  const { unscoped } = context;
  const ids = idsOf(samples);
  const told = await unscoped
    .select({
      sample: {
        id: t.samples.id,
        organizationId: t.samples.organizationId,
        samplerId: t.samples.samplerId,
      },
      clientName: t.organizations.name,
      distributorId: t.organizations.distributorId,
      place: sql<string>`coalesce(${t.areas.name}, ${t.samples.fieldName})`,
      folio: t.analyses.folio,
    })
    .from(t.samples)
    .innerJoin(t.organizations, eq(t.organizations.id, t.samples.organizationId))
    .leftJoin(t.areas, eq(t.areas.id, t.samples.areaId))
    .leftJoin(t.analyses, eq(t.analyses.id, t.samples.analysisId))
    .where(inArray(t.samples.id, ids))
    .orderBy(t.organizations.id, t.analyses.folio);

  for (const [farmId, ofFarm] of groupBy(told, ({ sample }) => sample.organizationId)) {
    // A walk-in customer has no distributor, and no users to tell.
    const distributorId = ofFarm[0]?.distributorId;
    if (!distributorId) continue;
    await takeTurn(unscoped, `news ${farmId}`);
    for (const { reader, own } of await audienceOf(unscoped, ofFarm, distributorId)) {
      const news = newsOf(kind, own);
      const path =
        kind === 'rejected' ? `/sample-detail/${news.sampleId}` : `/result-detail/${news.folio}`;
      if (!(await addToRecent(context, reader, news)))
        await notifyUser(context, reader, news, path);
    }
  }
}
