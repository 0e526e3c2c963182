import type * as calls from '../../../contract/sampling/sampling';
import { find } from '../../platform/db/rows';
import { areas } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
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
