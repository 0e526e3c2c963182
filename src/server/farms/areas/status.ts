import { and, eq, gte, isNull, ne, notInArray } from 'drizzle-orm';
import { movedTo } from '../../../domain/area-status';
import type { AreaStatus } from '../../../domain/areas';
import type { SampleStatus } from '../../../domain/sample-status';
import { recordFarmEvent } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { countOf, hasRow, updateRow, type Row } from '../../platform/db/rows';
import { areas, samples, visits } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

/** The only way that an area's status changes: writes it and records it. The caller has locked the area. */
export async function moveArea(
  context: Context,
  area: Row<typeof areas>,
  status: AreaStatus,
  reason = '',
): Promise<void> {
  const changes = { ...movedTo(area, status), statusReason: reason, kitError: null };
  await updateRow(context.db, areas, area.id, changes);
  if (status === area.status) return;
  const step = { fromStatus: area.status, toStatus: status, reason };
  await recordFarmEvent(context, 'area', area, 'status', step);
}

/** Oldest first. A visit counts as being taken until it ends, and as rejected only if all its bags were. */
export async function sampleStatusesOf(db: Queries, areaId: string): Promise<SampleStatus[]> {
  const rows = await db
    .select({ status: samples.status })
    .from(samples)
    .where(eq(samples.areaId, areaId))
    .orderBy(samples.startedAt, ne(samples.status, 'REJECTED'), samples.id);
  const open = await countOf(db, visits, and(eq(visits.areaId, areaId), isNull(visits.endedAt)));
  const statuses = rows.map(({ status }) => status);
  return open > 0 ? [...statuses, 'IN_PROGRESS'] : statuses;
}

/** Whether an assigned area has no sample from since then, whatever it had before. */
export async function awaitsItsSampler(db: Queries, area: Row<typeof areas>): Promise<boolean> {
  if (!area.assignedAt) return false;
  const since = and(
    eq(samples.areaId, area.id),
    gte(samples.finishedAt, area.assignedAt),
    notInArray(samples.status, ['NOT_STARTED', 'CANCELLED']),
  );
  return !(await hasRow(db, samples, since));
}
