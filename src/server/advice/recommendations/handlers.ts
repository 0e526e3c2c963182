import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/recommendations';
import { can } from '../../../domain/abilities';
import { fullName } from '../../../domain/text';
import { recordEvent } from '../../accounts/audit/record';
import { find, hasRow, insertRow, only, updateRow, type Row } from '../../platform/db/rows';
import {
  readings,
  recommendations,
  resultRequests,
  samples,
  users,
} from '../../platform/db/schema';
import type { Context, ContextOf, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { queueWebhooks } from '../../platform/webhooks/queue';
import { loadAdvice } from '../../results/advice';
import { lockSeries } from '../../results/readings/latest';
import { peopleWho } from '../news';
import { sameField } from './requests';
import { publishedRevision, subjectOf, tell, type Subject } from './subject';

type Recommendation = Row<typeof recommendations>;
type Writing = ContextOf<typeof calls.writeAdvice>;

/** Advice on values that have been corrected since its author read them is refused. */
async function resultOf(
  context: Writing,
  { sampleId, areaId }: Subject,
): Promise<Pick<Recommendation, 'takenAt' | 'revision'>> {
  const { db, input } = context;
  if (sampleId) {
    const revision = await publishedRevision(context, sampleId);
    if (revision === null) throw new Refusal('wrong_status');
    if ((input.revision ?? revision) !== revision) throw new Refusal('result_corrected');
    const { takenAt, createdAt } = await find(db, samples, sampleId);
    return { takenAt: takenAt ?? createdAt, revision };
  }
  if (!input.date) throw Refusal.ofField('date', 'required');
  const takenAt = new Date(`${input.date}T12:00Z`);
  const imported = and(
    eq(readings.areaId, areaId ?? ''),
    eq(readings.takenAt, takenAt),
    isNotNull(readings.importId),
  );
  if (!(await hasRow(db, readings, imported))) throw new Refusal('not_found');
  return { takenAt, revision: null };
}

function record(
  context: Context,
  { sampleId, areaId, organizationId }: Recommendation,
  action: string,
): Promise<void> {
  const subject = { subject: areaId ? 'area' : 'sample', subjectId: areaId ?? sampleId ?? '' };
  return recordEvent(context, { ...subject, organizationId, action });
}

/** Words are their author's to take back, or a manager's. */
async function withdraw(context: Context, id: string): Promise<Recommendation> {
  const { db, caller, now } = context;
  const advice = await find(db, recommendations, id, { lock: true });
  if (advice.authorId !== caller.userId && !can(caller, 'assignClients'))
    throw new Refusal('forbidden');
  if (!advice.withdrawnAt) await updateRow(db, recommendations, id, { withdrawnAt: now });
  return advice;
}

export const writeAdvice: Handler<typeof calls.writeAdvice> = async (context) => {
  const { db, unscoped, caller, input, now } = context;
  const subject = await subjectOf(context, input);
  const { organizationId, areaId, sampleId } = subject;
  // A correction that is being published is waited for.
  await lockSeries(unscoped, organizationId);
  const result = await resultOf(context, subject);
  if (input.replaces) {
    const old = await withdraw(context, input.replaces);
    // A visit's advice is written on its worst bag, which a correction can make another.
    const isSameVisit = areaId !== null && old.takenAt.getTime() === result.takenAt.getTime();
    const isSameResult = old.areaId === areaId && (old.sampleId === sampleId || isSameVisit);
    if (!isSameResult) throw new Refusal('not_found');
    if (old.withdrawnAt) throw new Refusal('edit_conflict');
  }

  const author = await find(unscoped, users, caller.userId);
  const signed = { authorId: author.id, authorName: fullName(author), authorRole: author.role };
  const words = { id: input._id, text: input.text, createdAt: now };
  const written = await insertRow(db, recommendations, {
    ...words,
    ...signed,
    ...result,
    organizationId,
    areaId,
    sampleId,
  });
  const { kind, closedAt } = resultRequests;
  await db
    .update(resultRequests)
    .set({ closedAt: now })
    .where(and(sameField(subject), eq(kind, 'advice'), isNull(closedAt)));
  await record(context, written, 'advised');
  await queueWebhooks(context, 'advice.written', [written.id]);
  await tell(
    context,
    (await peopleWho(context, 'viewFarm', organizationId)).farm,
    'advised',
    subject,
  );
  return { advice: only(await loadAdvice(db, eq(recommendations.id, written.id), now)) };
};

export const withdrawAdvice: Handler<typeof calls.withdrawAdvice> = async (context) => {
  const advice = await withdraw(context, context.input._id);
  if (!advice.withdrawnAt) await record(context, advice, 'advice_withdrawn');
  return { success: true };
};
