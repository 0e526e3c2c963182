import { inArray } from 'drizzle-orm';
import { newId } from '../../../domain/ids';
import { canMove } from '../../../domain/sample-progress';
import type { SampleStatus } from '../../../domain/sample-status';
import { recordEvent, recordEvents, type NewEvent } from '../../accounts/audit/record';
import { insertAll, updateRow, type Row } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

export type SampleRow = Row<typeof samples>;
export type MovableSample = Pick<SampleRow, 'id' | 'organizationId' | 'status' | 'tracingStatus'>;

function stepOf({ id, organizationId, status }: MovableSample, toStatus: SampleStatus): NewEvent {
  return {
    subject: 'sample',
    subjectId: id,
    organizationId,
    action: 'status',
    fromStatus: status,
    toStatus,
  };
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
}

/** The same for many samples, in two queries. */
export async function moveSamples(
  context: Context,
  moved: readonly MovableSample[],
  status: SampleStatus,
): Promise<void> {
  if (moved.length === 0) return;
  if (!moved.every((sample) => canMove(sample, status))) throw new Refusal('wrong_status');
  const ids = moved.map(({ id }) => id);
  await context.db
    .update(samples)
    .set({ status, updatedAt: context.now })
    .where(inArray(samples.id, ids));
  await recordEvents(
    context,
    moved.map((sample) => stepOf(sample, status)),
  );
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
