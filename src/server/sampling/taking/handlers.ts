import type * as calls from '../../../contract/sampling/sampling';
import { moveArea } from '../../farms/areas/status';
import { find } from '../../platform/db/rows';
import { areas } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { loadSample } from '../samples/queries';
import { believable } from './clock';
import { conditionsOf } from './conditions';
import { findOpenSample, startSample } from './open-sample';

export const startSampling: Handler<typeof calls.startSampling> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  if (area.archivedAt) throw new Refusal('area_archived');
  const startedAt = believable(now, input.startDate);
  const open = await findOpenSample(context, input, startedAt);
  if (open?.status === 'IN_PROGRESS') return { sample: await loadSample(db, open.id) };

  const changes = { ...(await conditionsOf(db, area)), startedAt };
  const { id } = await startSample(context, area, { planned: open, newId: input._id }, changes);
  await moveArea(context, area, 'IN_PROGRESS');
  return { sample: await loadSample(db, id) };
};
