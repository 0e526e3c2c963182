import type * as changes from '../../../contract/farms/area-changes';
import type * as calls from '../../../contract/farms/areas';
import type { Area } from '../../../contract/farms/areas';
import type { WholeOutline } from '../../../domain/geometry/given-outline';
import { DRAWN_DECIMALS } from '../../../domain/geometry/outline';
import { roundPoint } from '../../../domain/geometry/point';
import { newId } from '../../../domain/ids';
import { fold } from '../../../domain/text';
import { recordFarmEvent } from '../../accounts/audit/record';
import { find } from '../../platform/db/rows';
import { areas, organizations } from '../../platform/db/schema';
import type { Context, Handler, PreparedHandler } from '../../platform/http/handler';
import { validOutline } from './outline';
import { loadArea } from './queries';

async function addArea(
  context: Context & { input: { _id?: string; client: string; name: string } },
  { polygon, geometry, location, areaSize }: WholeOutline,
): Promise<{ soilArea: Area }> {
  const { db, input, now } = context;
  const { id: organizationId } = await find(db, organizations, input.client);
  const id = input._id ?? newId();
  await db.insert(areas).values({
    id,
    organizationId,
    name: input.name,
    search: fold(input.name),
    status: 'NOT_STARTED',
    polygon,
    geometry,
    location,
    hectares: areaSize,
    createdAt: now,
  });
  await recordFarmEvent(context, 'area', { id, organizationId }, 'created');
  return { soilArea: await loadArea(db, id) };
}

export const createArea: PreparedHandler<typeof calls.createArea> = {
  async prepare({ requester, input: { polygon, geometry } }) {
    const outline = await validOutline(requester, { polygon, geometry });
    return (context) => addArea(context, outline);
  },
};

export const createPointArea: Handler<typeof changes.createPointArea> = async (context) => {
  const location = roundPoint(context.input.location, DRAWN_DECIMALS);
  return addArea(context, { polygon: [], geometry: null, location, areaSize: 0 });
};
