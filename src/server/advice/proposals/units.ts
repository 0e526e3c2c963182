import { sql } from 'drizzle-orm';
import { areas } from '../../platform/db/schema';
import { cropOf } from '../../results/filters';

/** An area as a proposal shows it. */
export const FARM_UNIT = {
  _id: areas.id,
  name: areas.name,
  ha: areas.hectares,
  crop: cropOf(areas.id),
  archived: sql<boolean>`${areas.archivedAt} is not null`,
};
