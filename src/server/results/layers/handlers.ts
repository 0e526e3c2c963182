import { eq, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/results/layers';
import { MAX_MAPPED_AREAS } from '../../../contract/results/layers';
import { areasInUse } from '../../farms/areas/queries';
import type { Queries } from '../../platform/db/database';
import { areas, distributors, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { listView } from '../attention/listing';
import { sourcesOf } from '../attention/views';
import { checkNamed } from '../filters';
import { layerOf, testOf } from './layer';

async function limitsOf(db: Queries, where: SQL | undefined): Promise<Map<string, number>> {
  const rows = await db
    .select({ id: areas.id, days: distributors.oldAfterDays })
    .from(areas)
    .innerJoin(organizations, eq(organizations.id, areas.organizationId))
    .innerJoin(distributors, eq(distributors.id, organizations.distributorId))
    .where(where);
  return new Map(rows.map(({ id, days }) => [id, days]));
}

export const getResultLayer: Handler<typeof calls.getResultLayer> = async (context) => {
  const { db, input } = context;
  const { client, areaId, layer = 'threat' } = input;
  await checkNamed(db, input);
  // A test's thirds are those of the whole client, even when one area is asked for.
  const which = areaId && testOf(layer) === undefined ? eq(areas.id, areaId) : areasInUse(client);
  const { results, thirds } = await layerOf(context, await limitsOf(db, which), {
    ...input,
    layer,
  });
  return { results: results.filter((result) => !areaId || result.areaId === areaId), thirds };
};

export const mapAttention: Handler<typeof calls.mapAttention> = async (context) => {
  const { db, input } = context;
  const { view = 'all', test, layer = test ?? 'threat', date } = input;
  const { standing, bare } = await sourcesOf(context, input);
  // A map of everything has the areas with no result too, since a gap is worth seeing.
  const views = test ? {} : { ...bare.views, all: sql`true` };
  const window = { offset: 0, limit: MAX_MAPPED_AREAS };
  const { listed, total } = await listView(
    db,
    { standing, bare: { ...bare, views } },
    view,
    window,
  );

  const isListed = sql`${areas.id} = any(${sql.param(listed.map(({ areaId }) => areaId))})`;
  const { id, name, polygon, geometry, location } = areas;
  const places = await db
    .select({ _id: id, name, polygon, geometry, location, client: organizations.name })
    .from(areas)
    .innerJoin(organizations, eq(organizations.id, areas.organizationId))
    .where(isListed)
    .orderBy(organizations.sortKey, areas.sortKey, id);
  const coloured = await layerOf(context, await limitsOf(db, isListed), {
    layer,
    date,
    withReadings: true,
  });
  return { ...coloured, areas: places, total };
};
