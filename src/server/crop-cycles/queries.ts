import { desc } from 'drizzle-orm';
import type { CropCycle } from '../../contract/crop-cycle';
import type { Queries } from '../db/database';
import { among, type Row } from '../db/rows';
import { cropCycles } from '../db/schema';
import { statement, type Slots } from '../db/statement';

type CycleRow = Row<typeof cropCycles>;

const selectLatest = statement((db, { areaIds }: Slots<{ areaIds: string[] }>) =>
  db
    .selectDistinctOn([cropCycles.areaId])
    .from(cropCycles)
    .where(among(cropCycles.areaId, areaIds))
    .orderBy(cropCycles.areaId, desc(cropCycles.number)),
);

/** The current cycle of each of these areas that has one. */
export function latestCycles(db: Queries, areaIds: string[]): Promise<CycleRow[]> {
  return selectLatest(db, { areaIds });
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
