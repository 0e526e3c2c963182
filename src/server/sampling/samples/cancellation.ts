import type * as changes from '../../../contract/sampling/sample-changes';
import type * as sampling from '../../../contract/sampling/sampling';
import { resumedStatus } from '../../../domain/area-status';
import { ownOpenSample } from '../../../domain/sampling';
import { awaitsItsSampler, moveArea, sampleStatusesOf } from '../../farms/areas/status';
import { find, updateRow, type Row } from '../../platform/db/rows';
import { areas, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { openSamplesOf } from '../taking/open-sample';
import { passOnRound } from '../visits/rounds';
import { loadSample } from './queries';
import { planAgain } from './rounds';
import { moveSample } from './status';

/** Gives a locked area the status that its remaining samples imply, unless it has one of its own. */
export async function settleArea(context: Context, area: Row<typeof areas>): Promise<void> {
  if (area.status !== 'IN_PROGRESS' && area.status !== 'COMPLETED') return;
  const status = resumedStatus(area, await sampleStatusesOf(context.db, area.id));
  const isOwed = status !== 'IN_PROGRESS' && (await awaitsItsSampler(context.db, area));
  await moveArea(context, area, isOwed ? 'NOT_STARTED' : status);
}

export const cancelSample: Handler<typeof changes.cancelSample> = async (context) => {
  const { db, input } = context;
  // The area is locked before its sample, as it is when sampling starts and finishes.
  const { id, areaId } = await find(db, samples, input.sampleId);
  const area = areaId ? await find(db, areas, areaId, { lock: true }) : null;
  const sample = await find(db, samples, id, { lock: true });
  await moveSample(context, sample, 'CANCELLED', { statusReason: input.reason });
  await passOnRound(context, sample);
  if (area) await settleArea(context, area);
  return { success: true, sample: await loadSample(db, id) };
};

export const discardSampling: Handler<typeof sampling.discardSampling> = async (context) => {
  const { db, input, caller } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const sample = ownOpenSample(await openSamplesOf(db, { areaId: area.id }), caller.userId);
  // The mark of a refused kit must not outlast the sample that it was offered for.
  await updateRow(db, areas, area.id, { kitError: null });
  if (!sample) return { discarded: false };

  await moveSample(context, sample, 'CANCELLED', { statusReason: input.reason });
  if (sample.dueDate && !area.archivedAt) await planAgain(context, sample);
  await settleArea(context, area);
  return { discarded: true };
};
