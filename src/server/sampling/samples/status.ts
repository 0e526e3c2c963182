import { newId } from '../../../domain/ids';
import { canMove, type SampleStatus } from '../../../domain/sample-status';
import { recordEvent } from '../../accounts/audit/record';
import { insertAll, updateRow, type Row } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

export type SampleRow = Row<typeof samples>;

/** The status to move to, or several to pass through in one write. */
export type Steps = SampleStatus | SampleStatus[];

type Moving = Pick<SampleRow, 'id' | 'organizationId' | 'status' | 'tracingStatus'>;

/** The only way that a sample's status changes: checks and audits each step, and returns the last. */
async function walk(
  context: Context,
  { id, organizationId, status, tracingStatus }: Moving,
  steps: Steps,
  reason?: string,
): Promise<SampleStatus> {
  let fromStatus = status;
  for (const toStatus of [steps].flat()) {
    if (!canMove({ status: fromStatus, tracingStatus }, toStatus))
      throw new Refusal('wrong_status');
    const step = { action: 'status', fromStatus, toStatus, reason };
    await recordEvent(context, { subject: 'sample', subjectId: id, organizationId, ...step });
    fromStatus = toStatus;
  }
  return fromStatus;
}

/** The caller has locked the sample. */
export async function moveSample(
  context: Context,
  sample: Moving,
  steps: Steps,
  changes: Partial<SampleRow> = {},
): Promise<void> {
  const status = await walk(context, sample, steps, changes.statusReason);
  await updateRow(context.db, samples, sample.id, { ...changes, status, updatedAt: context.now });
}

/** Stores a new sample as it stands after some steps from its first status, and returns its id. */
export async function addSample(
  context: Context,
  { id = newId(), tracingStatus = 'INITIAL', ...columns }: typeof samples.$inferInsert,
  steps: Steps,
): Promise<string> {
  const { db, now } = context;
  const sample = { ...columns, id, tracingStatus, createdAt: now, updatedAt: now };
  await insertAll(db, samples, [{ ...sample, status: await walk(context, sample, steps) }]);
  return id;
}
