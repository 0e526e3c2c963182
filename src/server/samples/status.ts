import { canMove, type SampleStatus } from '../../domain/sample-status';
import { recordEvent } from '../audit/record';
import { updateRow, type Row } from '../db/rows';
import { samples } from '../db/schema';
import type { Context } from '../http/handler';
import { Refusal } from '../http/refusal';

export type SampleRow = Row<typeof samples>;

/** The only way that a sample's status changes. The caller has locked the sample. */
export async function moveSample(
  context: Context,
  sample: SampleRow,
  status: SampleStatus,
  changes: Partial<SampleRow> = {},
): Promise<SampleRow> {
  if (!canMove(sample, status)) throw new Refusal('wrong_status');
  const changed = { ...changes, status, updatedAt: context.now };
  await updateRow(context.db, samples, sample.id, changed);
  await recordEvent(context, {
    subject: 'sample',
    subjectId: sample.id,
    organizationId: sample.organizationId,
    action: 'status',
    fromStatus: sample.status,
    toStatus: status,
    reason: changes.statusReason,
  });
  return { ...sample, ...changed };
}
