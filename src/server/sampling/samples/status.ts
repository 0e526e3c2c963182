import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { newId } from '../../../domain/ids';
import { canMove } from '../../../domain/sample-progress';
import { PUBLISHED_STATUSES, type SampleStatus } from '../../../domain/sample-status';
import type { WebhookEvent } from '../../../domain/webhooks';
import { farmEvent, recordEvent, recordEvents, type NewEvent } from '../../accounts/audit/record';
import { insertMany } from '../../platform/db/bulk';
import { idsOf, insertAll, lockRows, updateRow, type Row } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { queueWebhooks } from '../../platform/webhooks/queue';

export type SampleRow = Row<typeof samples>;
export type MovableSample = Pick<SampleRow, 'id' | 'organizationId' | 'status' | 'tracingStatus'>;

export const IS_PUBLISHED = inArray(samples.status, PUBLISHED_STATUSES);

const EVENTS: Partial<Record<SampleStatus, WebhookEvent>> = {
  VALIDATED: 'sample.finished',
  RECEIVED: 'sample.received',
  REJECTED: 'sample.rejected',
};

async function tellPartners(context: Context, status: SampleStatus, ids: string[]): Promise<void> {
  const event = EVENTS[status];
  if (event) await queueWebhooks(context, event, ids);
}

function stepOf(sample: MovableSample, toStatus: SampleStatus): NewEvent {
  return farmEvent('sample', sample, 'status', { fromStatus: sample.status, toStatus });
}

/**
 * The only way that a sample's status changes: checks the step, writes it with any other `changes`,
 * and records it. The caller has locked the sample.
 */
export async function moveSample(
  context: Context,
  sample: MovableSample,
  status: SampleStatus,
  changes: Partial<SampleRow> = {},
): Promise<void> {
  if (!canMove(sample, status)) throw new Refusal('wrong_status');
  await updateRow(context.db, samples, sample.id, { ...changes, status, updatedAt: context.now });
  await recordEvent(context, { ...stepOf(sample, status), reason: changes.statusReason });
  await tellPartners(context, status, [sample.id]);
}

/** The same for many samples, in two queries. */
export async function moveSamples(
  context: Context,
  moved: readonly MovableSample[],
  status: SampleStatus,
): Promise<void> {
  if (moved.length === 0) return;
  if (!moved.every((sample) => canMove(sample, status))) throw new Refusal('wrong_status');
  const ids = idsOf(moved);
  await context.db
    .update(samples)
    .set({ status, updatedAt: context.now })
    .where(inArray(samples.id, ids));
  await recordEvents(
    context,
    moved.map((sample) => stepOf(sample, status)),
  );
  await tellPartners(context, status, ids);
}

/** Cancels those of these samples that are still only planned. */
export async function cancelPlanned(
  context: Context,
  which: SQL,
  statusReason: string,
): Promise<void> {
  const planned = and(which, eq(samples.status, 'NOT_STARTED'));
  for (const sample of await lockRows(context.db, samples, planned))
    await moveSample(context, sample, 'CANCELLED', { statusReason });
}

/** Stores a new sample in its first status. */
export async function addSample(
  { db, now }: Context,
  { id = newId(), tracingStatus = 'INITIAL', ...columns }: typeof samples.$inferInsert,
): Promise<MovableSample> {
  const sample = { ...columns, id, tracingStatus, createdAt: now, updatedAt: now };
  await insertAll(db, samples, [sample]);
  return sample;
}

/** Stores a sample that nobody planned as already started, and records that step. */
export async function addStartedSample(
  context: Context,
  columns: Omit<typeof samples.$inferInsert, 'status'>,
): Promise<MovableSample> {
  const sample = await addSample(context, { ...columns, status: 'IN_PROGRESS' });
  await recordEvent(context, stepOf({ ...sample, status: 'NOT_STARTED' }, 'IN_PROGRESS'));
  return sample;
}

/** Stores the samples that are handed in at a laboratory's front desk, and records their reception. */
export async function addReceivedSamples(
  context: Context,
  given: (Omit<typeof samples.$inferInsert, 'status'> & { id: string })[],
): Promise<void> {
  const { unscoped, now } = context;
  const state = { status: 'RECEIVED', receivedAt: now, createdAt: now, updatedAt: now } as const;
  const rows = given.map((columns) => ({ ...columns, ...state }));
  await insertMany(unscoped, samples, rows);
  const events = rows.map((row) => farmEvent('sample', row, 'status', { toStatus: row.status }));
  await recordEvents(context, events);
  await tellPartners(context, state.status, idsOf(rows));
}
