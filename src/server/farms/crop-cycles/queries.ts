import { desc, inArray } from 'drizzle-orm';
import type { CropCycle } from '../../../contract/farms/crop-cycle';
import type { Queries } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import { byIds } from '../../platform/db/statement';
import { cropCycles } from '../../platform/db/schema';

type CycleRow = Row<typeof cropCycles>;

/** The current cycle of each of these areas that has one. */
export const latestCycles = byIds((db, among) =>
  db
    .selectDistinctOn([cropCycles.areaId])
    .from(cropCycles)
    .where(among(cropCycles.areaId))
    .orderBy(cropCycles.areaId, desc(cropCycles.number)),
);

/** Every cycle of these areas, oldest first. */
export function allCycles(db: Queries, areaIds: string[]): Promise<CycleRow[]> {
  return db
    .select()
    .from(cropCycles)
    .where(inArray(cropCycles.areaId, areaIds))
    .orderBy(cropCycles.number);
}

export function presentCycle(row: CycleRow): CropCycle {
  return {
    _id: row.id,
    plantDate: row.plantDate,
    harvestDate: row.harvestDate,
    irrigationSystem: row.irrigation,
    crop: {
      cropName: row.crop,
      variety: row.variety,
      isGraft: row.propagation === 'graft',
      isFrank: row.propagation === 'frank',
      overview: row.overview,
      descriptionCropSuccess: row.successDefinition,
      descriptionIssue: row.issueDescription,
      lastCrop: row.lastCrop,
      lastVariety: row.lastVariety,
      shadowMesh: row.shade,
      agriculturalManagementPractices: row.practices,
      descriptionOtherAgriculturalManagementPractice: row.otherPractice,
      inputsOnCrop: row.inputs,
      detectedIssues: row.detectedIssues,
      tonnageYield: row.tonnageYield,
      tonnageYieldUnits: row.yieldUnit,
      issueArea: row.issueArea,
    },
  };
}
