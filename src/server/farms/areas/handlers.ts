import { and, eq, isNotNull, isNull, like } from 'drizzle-orm';
import { MAP_PAGE_SIZE, type Area } from '../../../contract/farms/areas';
import type * as calls from '../../../contract/farms/areas';
import { PAGE_SIZE } from '../../../contract/toolkit';
import { batchesOf } from '../../../domain/batches';
import { currentCycle } from '../../../domain/crop-cycles';
import type { Queries } from '../../platform/db/database';
import { find, idsOf } from '../../platform/db/rows';
import { patternOf } from '../../platform/db/search';
import { areas, organizations } from '../../platform/db/schema';
import { byIds, statement, type Slots } from '../../platform/db/statement';
import type { Handler } from '../../platform/http/handler';
import { areasInUse, loadArea, presentAreas, selectListed } from './queries';

interface Listing {
  name?: string;
  archived?: boolean;
  pageSize: number;
  page?: number;
  withHistory?: boolean;
}

/** A step of a path cannot be empty, so callers put one of these where they want no filter. */
const NO_FILTER = /^(all|null|undefined|\*|-)$/i;

interface Filter {
  organizationId: string;
  pattern?: string;
  archived?: true;
  limit: number;
  offset: number;
}

const selectAreas = statement((db, filter: Slots<Filter>) => {
  const { organizationId, pattern, archived, limit, offset } = filter;
  const shelf = (archived ? isNotNull : isNull)(areas.archivedAt);
  const named = pattern && like(areas.search, pattern);
  const where = and(eq(areas.organizationId, organizationId), shelf, named);
  return selectListed(db, where, { limit, offset });
});

async function areasOf(db: Queries, organizationId: string, listing: Listing): Promise<Area[]> {
  const { name, archived, pageSize, page = 0, withHistory } = listing;
  const rows = await selectAreas(db, {
    organizationId,
    pattern: patternOf(name),
    archived: archived || undefined,
    limit: pageSize,
    offset: page * pageSize,
  });
  // Only an empty page leaves open whether the caller can see the organisation.
  if (rows.length === 0) await find(db, organizations, organizationId);
  return presentAreas(db, rows, withHistory);
}

const selectByIds = byIds((db, among) => selectListed(db, among(areas.id)));

/** Read a few at a time, so that other calls get their turns. The ids come first, so none is missed or repeated. */
async function allAreasOf(db: Queries, organizationId: string, name?: string): Promise<Area[]> {
  await find(db, organizations, organizationId);
  const found = await db
    .select({ id: areas.id })
    .from(areas)
    .where(areasInUse(organizationId, name))
    .orderBy(areas.sortKey, areas.id);
  const all: Area[] = [];
  for (const batch of batchesOf(found, MAP_PAGE_SIZE)) {
    const rows = await selectByIds(db, idsOf(batch));
    all.push(...(await presentAreas(db, rows)));
  }
  return all;
}

export const listAreasForMap: Handler<typeof calls.listAreasForMap> = async ({ db, input }) => ({
  soilAreas: await areasOf(db, input.organizationId, { ...input, pageSize: MAP_PAGE_SIZE }),
});

export const searchAreas: Handler<typeof calls.searchAreas> = async ({ db, input }) => ({
  soilAreas: await areasOf(db, input.organizationId, { ...input, pageSize: PAGE_SIZE }),
});

export const listAllAreas: Handler<typeof calls.listAllAreas> = async ({ db, input }) => ({
  soilAreas: await allAreasOf(db, input.organizationId),
});

export const listAreasByCrop: Handler<typeof calls.listAreasByCrop> = async ({ db, input }) => {
  const name = NO_FILTER.test(input.data) ? undefined : input.data;
  const named = await allAreasOf(db, input.client, name);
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
