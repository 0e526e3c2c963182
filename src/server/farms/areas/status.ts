import { eq } from 'drizzle-orm';
import type { AreaStatus } from '../../../domain/areas';
import type { SampleStatus } from '../../../domain/sample-status';
import { recordEvent } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { updateRow, type Row } from '../../platform/db/rows';
import { areas, samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

/** Audits a status that the area only passes through, on its way to a `moveArea`. */
export async function passArea(
  context: Context,
  area: Row<typeof areas>,
  status: AreaStatus,
  reason = '',
): Promise<void> {
  const fromStatus = area.status;
  area.status = status;
  if (status === fromStatus) return;
  await recordEvent(context, {
    subject: 'area',
    subjectId: area.id,
    organizationId: area.organizationId,
    action: 'status',
    fromStatus,
    toStatus: status,
    reason,
  });
}

/** Changes an area's status, with its audit row. The caller has locked `area`, which is kept current. */
export async function moveArea(
  context: Context,
  area: Row<typeof areas>,
  status: AreaStatus,
  reason = '',
): Promise<void> {
  await updateRow(context.db, areas, area.id, { status, statusReason: reason, kitError: null });
  await passArea(context, area, status, reason);
}

/** Oldest first. */
export async function sampleStatusesOf(db: Queries, areaId: string): Promise<SampleStatus[]> {
  const rows = await db
    .select({ status: samples.status })
    .from(samples)
    .where(eq(samples.areaId, areaId))
    .orderBy(samples.startedAt, samples.id);
  return rows.map(({ status }) => status);
}
