import { newId } from '../../../domain/ids';
import { canMove, type SampleStatus } from '../../../domain/sample-status';
import { recordEvent } from '../../accounts/audit/record';
import { insertAll, updateRow, type Row } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

export type SampleRow = Row<typeof samples>;
export type MovableSample = Pick<SampleRow, 'id' | 'organizationId' | 'status' | 'tracingStatus'>;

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
  await recordEvent(context, {
    subject: 'sample',
    subjectId: sample.id,
    organizationId: sample.organizationId,
    action: 'status',
    fromStatus: sample.status,
    toStatus: status,
    reason: changes.statusReason,
  });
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
