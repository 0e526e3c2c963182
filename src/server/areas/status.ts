import { eq } from 'drizzle-orm';
import type { AreaStatus } from '../../domain/areas';
import { recordEvent } from '../audit/record';
import type { Row } from '../db/rows';
import { areas } from '../db/schema';
import type { Context } from '../http/handler';

/** Changes an area's status, with its audit row. The caller has locked the area. */
export async function moveArea(
  context: Context,
  area: Row<typeof areas>,
  status: AreaStatus,
  reason = '',
): Promise<void> {
  await context.db
    .update(areas)
    .set({ status, statusReason: reason, kitError: null })
    .where(eq(areas.id, area.id));
  if (status === area.status) return;
  await recordEvent(context, {
    subject: 'area',
    subjectId: area.id,
    organizationId: area.organizationId,
    action: 'status',
    fromStatus: area.status,
    toStatus: status,
    reason,
  });
}
