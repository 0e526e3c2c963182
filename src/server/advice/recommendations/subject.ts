/** The result that advice or a request is about, and the news of it. */
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import type { NotificationKind } from '../../../domain/notifications';
import { notifyUser } from '../../accounts/notifications/notify';
import { find, only } from '../../platform/db/rows';
import { analyses, areas, organizations, revisions, samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import type { Reader } from '../news';

export interface Subject {
  organizationId: string;
  areaId: string | null;
  sampleId: string | null;
  folio: string | null;
  place: string;
}

/** A sample, or else an area. */
export async function subjectOf(
  { db }: Context,
  { sampleId, areaId }: { sampleId?: string; areaId?: string },
): Promise<Subject> {
  const named = areaId ? await find(db, areas, areaId) : null;
  if (!sampleId) {
    if (!named) throw Refusal.ofField('sampleId', 'required');
    const { id, organizationId, name } = named;
    return { organizationId, areaId: id, sampleId: null, folio: null, place: name };
  }
  const { sample, folio, areaName } = only(
    await db
      .select({ sample: samples, folio: analyses.folio, areaName: areas.name })
      .from(samples)
      .leftJoin(analyses, eq(analyses.id, samples.analysisId))
      .leftJoin(areas, eq(areas.id, samples.areaId))
      .where(eq(samples.id, sampleId)),
  );
  const { organizationId, fieldName } = sample;
  return { organizationId, areaId: sample.areaId, sampleId, folio, place: areaName ?? fieldName };
}

/** The number of the measurement that stands today, if one has been published. */
export async function publishedRevision({ db }: Context, sampleId: string): Promise<number | null> {
  const { stage, publishedAt, number } = revisions;
  const [latest] = await db
    .select({ number })
    .from(revisions)
    .where(and(eq(revisions.sampleId, sampleId), eq(stage, 'measure'), isNotNull(publishedAt)))
    .orderBy(desc(number))
    .limit(1);
  return latest?.number ?? null;
}

export async function tell(
  context: Context,
  readers: Reader[],
  kind: NotificationKind,
  { organizationId, areaId, sampleId, folio, place }: Subject,
): Promise<void> {
  const { name: clientName } = await find(context.db, organizations, organizationId);
  const news = { kind, clientName, place, sampleId, folio, areaId: areaId ?? undefined, count: 1 };
  const ofSample = folio
    ? `/result-detail/${folio}?sampleId=${sampleId}`
    : `/sample-detail/${sampleId}`;
  for (const reader of readers)
    await notifyUser(context, reader, news, sampleId ? ofSample : `/area/${areaId}`);
}
