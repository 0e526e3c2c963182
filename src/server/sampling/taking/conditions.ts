import { and, eq } from 'drizzle-orm';
import { readyToSample } from '../../../domain/crop-cycles';
import type { AreaRow } from '../../farms/areas/queries';
import { latestCycles } from '../../farms/crop-cycles/queries';
import type { Queries } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import { cropCycles } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';
import type { SampleRow } from '../samples/status';

type Conditions = Pick<
  SampleRow,
  'boundary' | 'cropCycleId' | 'crop' | 'plantDate' | 'harvestDate'
>;

/** The named cycle if it is this area's, and otherwise the current one. */
async function cycleOf(
  db: Queries,
  area: AreaRow,
  id?: string,
): Promise<Row<typeof cropCycles> | undefined> {
  const [named] = id
    ? await db
        .select()
        .from(cropCycles)
        .where(and(eq(cropCycles.id, id), eq(cropCycles.areaId, area.id)))
    : [];
  if (named || area.landUse === 'sterile') return named;
  return (await latestCycles(db, [area.id]))[0];
}

/** The boundary and crop that a sample is taken under, to be kept with it. */
export async function conditionsOf(
  db: Queries,
  area: AreaRow,
  cycleId?: string,
): Promise<Conditions> {
  const cycle = await cycleOf(db, area, cycleId);
  if (!readyToSample(area.landUse, cycle !== undefined)) throw new Refusal('crop_cycle_needed');
  const { polygon, geometry, location, hectares } = area;
  return {
    boundary: { polygon, geometry, location, hectares },
    cropCycleId: cycle?.id ?? null,
    crop: cycle?.crop ?? '',
    plantDate: cycle?.plantDate ?? null,
    harvestDate: cycle?.harvestDate ?? null,
  };
}
