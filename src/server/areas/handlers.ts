import { and, eq, isNull } from 'drizzle-orm';
import { MAP_PAGE_SIZE } from '../../contract/areas';
import type * as calls from '../../contract/areas';
import { newId } from '../../domain/ids';
import { fold } from '../../domain/text';
import { recordEvent } from '../audit/record';
import { find, paged } from '../db/rows';
import { areas, organizations } from '../db/schema';
import type { Handler } from '../http/handler';
import { validOutline } from './outline';
import { loadArea, presentAreas } from './queries';

export const listAreasForMap: Handler<typeof calls.listAreasForMap> = async ({ db, input }) => {
  await find(db, organizations, input.organizationId);
  const query = db
    .select()
    .from(areas)
    .where(and(eq(areas.organizationId, input.organizationId), isNull(areas.archivedAt)))
    .orderBy(areas.search, areas.id);
  return { soilAreas: await presentAreas(db, await paged(query, input.page, MAP_PAGE_SIZE)) };
};

export const getArea: Handler<typeof calls.getArea> = async ({ db, input }) => ({
  soilArea: await loadArea(db, input.id),
});

export const createArea: Handler<typeof calls.createArea> = async (context) => {
  const { db, input, now } = context;
  const { id: organizationId } = await find(db, organizations, input.client);
  const { polygon, location, areaSize } = validOutline(input.polygon);
  const id = input._id ?? newId();
  await db.insert(areas).values({
    id,
    organizationId,
    name: input.name,
    search: fold(input.name),
    status: 'NOT_STARTED',
    polygon,
    location,
    hectares: areaSize,
    createdAt: now,
  });
  await recordEvent(context, { subject: 'area', subjectId: id, organizationId, action: 'created' });
  return { soilArea: await loadArea(db, id) };
};
