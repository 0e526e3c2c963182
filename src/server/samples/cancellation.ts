import { and, eq } from 'drizzle-orm';
import type * as changes from '../../contract/sample-changes';
import type * as sampling from '../../contract/sampling';
import type { AreaStatus } from '../../domain/areas';
import type { SampleStatus } from '../../domain/sample-status';
import { moveArea } from '../areas/status';
import { find, type Row } from '../db/rows';
import { areas, samples } from '../db/schema';
import type { Context, Handler } from '../http/handler';
import { loadSample } from './queries';
import { moveSample } from './status';

function areaStatusFrom(statuses: SampleStatus[]): AreaStatus {
  const taken = statuses.filter((status) => status !== 'NOT_STARTED' && status !== 'CANCELLED');
  if (taken.includes('IN_PROGRESS')) return 'IN_PROGRESS';
  if (taken.length === 0) return 'NOT_STARTED';
  return taken.at(-1) === 'REJECTED' ? 'NOT_VALID' : 'COMPLETED';
}

/** Gives a locked area the status that its remaining samples imply, unless it has one of its own. */
async function settleArea(context: Context, area: Row<typeof areas>): Promise<void> {
  if (area.status !== 'IN_PROGRESS' && area.status !== 'COMPLETED') return;
  const rows = await context.db
    .select({ status: samples.status })
    .from(samples)
    .where(eq(samples.areaId, area.id))
    .orderBy(samples.startedAt);
  await moveArea(context, area, areaStatusFrom(rows.map(({ status }) => status)));
}

export const cancelSample: Handler<typeof changes.cancelSample> = async (context) => {
  const { db, input } = context;
  // The area is locked before its sample, as it is when sampling starts and finishes.
  const { id, areaId } = await find(db, samples, input.sampleId);
  const area = areaId ? await find(db, areas, areaId, { lock: true }) : null;
  const sample = await find(db, samples, id, { lock: true });
  await moveSample(context, sample, 'CANCELLED', { statusReason: input.reason });
  if (area) await settleArea(context, area);
  return { success: true, sample: await loadSample(db, id) };
};

export const discardSampling: Handler<typeof sampling.discardSampling> = async (context) => {
  const { db, input, caller, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const own = and(eq(samples.status, 'IN_PROGRESS'), eq(samples.samplerId, caller.userId));
  const [sample] = await db
    .select()
    .from(samples)
    .where(and(eq(samples.areaId, area.id), own))
    .for('no key update');
  if (!sample) return { discarded: false };

  const unplanned = { proposalId: null, round: null, dueDate: null };
  await moveSample(context, sample, 'CANCELLED', { ...unplanned, statusReason: input.reason });
  if (sample.dueDate) {
    // The attempt is given up, but its round is still owed.
    const { organizationId, areaId, tracingStatus, proposalId, round, dueDate } = sample;
    const owed = { organizationId, areaId, tracingStatus, proposalId, round, dueDate };
    await db.insert(samples).values({ ...owed, status: 'NOT_STARTED', createdAt: now });
  }
  await settleArea(context, area);
  return { discarded: true };
};
