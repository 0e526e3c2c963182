import type * as calls from '../../contract/sampling';
import { find } from '../db/rows';
import { areas } from '../db/schema';
import type { Handler } from '../http/handler';
import { Refusal } from '../http/refusal';
import { loadSample } from '../samples/queries';
import { notAfter } from './clock';
import { chosenSample, openSample } from './open-sample';

export { finishSampling } from './finish';

export const startSampling: Handler<typeof calls.startSampling> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  if (area.archivedAt) throw new Refusal('area_archived');
  const chosen = await chosenSample(db, input);
  const startedAt = notAfter(now, input.startDate);
  const id = await openSample(context, area, { chosen, newId: input._id, startedAt });
  return { sample: await loadSample(db, id) };
};
