import { eq, sql } from 'drizzle-orm';
import { areas, cropCycles } from '../../platform/db/schema';

/** What grows in an area now, or empty text, for a query on `areas`. */
export const currentCrop = sql<string>`coalesce((
  select ${cropCycles.crop} from ${cropCycles}
  where ${eq(cropCycles.areaId, areas.id)} and ${eq(areas.landUse, 'cropLand')}
  order by ${cropCycles.number} desc limit 1), '')`;

/** An area as a proposal shows it. */
export const FARM_UNIT = {
  _id: areas.id,
  name: areas.name,
  ha: areas.hectares,
  crop: currentCrop,
  archived: sql<boolean>`${areas.archivedAt} is not null`,
};
