import { eq, sql } from 'drizzle-orm';
import type { Queries } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import { areas, proposalAreas } from '../../platform/db/schema';
import { cropOf } from '../../results/filters';

/** An area as a proposal shows it. */
export const FARM_UNIT = {
  _id: areas.id,
  name: areas.name,
  ha: areas.hectares,
  crop: cropOf(areas.id),
  archived: sql<boolean>`${areas.archivedAt} is not null`,
};

export function unitsOf(db: Queries, proposalId: string): Promise<Row<typeof proposalAreas>[]> {
  return db.select().from(proposalAreas).where(eq(proposalAreas.proposalId, proposalId));
}
