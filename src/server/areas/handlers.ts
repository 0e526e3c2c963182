import { and, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { MAP_PAGE_SIZE, type Area } from '../../contract/areas';
import type * as calls from '../../contract/areas';
import { PAGE_SIZE } from '../../contract/kit';
import { currentCycle } from '../../domain/crop-cycles';
import type { Queries } from '../db/database';
import { containing, find, paged } from '../db/rows';
import { areas, organizations } from '../db/schema';
import type { Handler } from '../http/handler';
import { loadArea, presentAreas } from './queries';

interface Listing {
  where?: SQL;
  archived?: boolean;
  /** Without it, every area. */
  pageSize?: number;
  page?: number;
  withHistory?: boolean;
}

/** A step of a path cannot be empty, so callers put one of these where they want no filter. */
const NO_FILTER = /^(all|null|undefined|\*|-)$/i;

async function areasOf(db: Queries, organizationId: string, listing: Listing): Promise<Area[]> {
  const { where, archived, pageSize, page, withHistory } = listing;
  await find(db, organizations, organizationId);
  const shelf = (archived ? isNotNull : isNull)(areas.archivedAt);
  const query = db
    .select()
    .from(areas)
    .where(and(eq(areas.organizationId, organizationId), shelf, where))
    .orderBy(areas.search, areas.id);
  return presentAreas(db, await (pageSize ? paged(query, page, pageSize) : query), withHistory);
}

export const listAreasForMap: Handler<typeof calls.listAreasForMap> = async ({ db, input }) => ({
  soilAreas: await areasOf(db, input.organizationId, { ...input, pageSize: MAP_PAGE_SIZE }),
});

export const searchAreas: Handler<typeof calls.searchAreas> = async ({ db, input }) => ({
  soilAreas: await areasOf(db, input.organizationId, {
    where: containing(areas.search, input.name),
    archived: input.archived,
    page: input.page,
    pageSize: PAGE_SIZE,
  }),
});

export const listAllAreas: Handler<typeof calls.listAllAreas> = async ({ db, input }) => ({
  soilAreas: await areasOf(db, input.organizationId, {}),
});

export const listAreasByCrop: Handler<typeof calls.listAreasByCrop> = async ({ db, input }) => {
  const where = NO_FILTER.test(input.data) ? undefined : containing(areas.search, input.data);
  const named = await areasOf(db, input.client, { where });
  if (NO_FILTER.test(input.crop)) return { soilAreas: named };
  const crops = input.crop.toLowerCase().split(',');
  return {
    soilAreas: named.filter((area) => {
      const crop = currentCycle(area)?.crop.cropName;
      return crop !== undefined && crops.includes(crop.toLowerCase());
    }),
  };
};

export const getArea: Handler<typeof calls.getArea> = async ({ db, input }) => ({
  soilArea: await loadArea(db, input.id),
});
