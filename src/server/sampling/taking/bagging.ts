import { PACKAGE_FIELD } from '../../../contract/sampling/sampling';
import type { VisitOrder } from '../../../contract/sampling/visits';
import { materialOf } from '../../../domain/sampling';
import { find, type Row } from '../../platform/db/rows';
import { organizations, type areas } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { claimKit, findPackage } from '../kits/queries';
import type { SampleRow } from '../samples/status';
import { conditionsOf } from './conditions';
import { laboratoryFor } from './routing';

interface Bagged extends VisitOrder {
  folio: string;
  cropCycleId?: string;
}

/** Claims a kit, and gives what a sample in it is: its material, its crop, its analysis and where it goes. */
export async function bagColumns(
  { db, caller }: Context,
  area: Row<typeof areas>,
  input: Bagged,
): Promise<Partial<SampleRow>> {
  const farm = await find(db, organizations, area.organizationId);
  const packageId = input[PACKAGE_FIELD];
  const analysisPackage = packageId ? await findPackage(db, packageId, farm) : null;
  const kit = await claimKit(db, input.folio, farm);
  const conditions = await conditionsOf(db, area, input.cropCycleId);
  const laboratoryId = await laboratoryFor(db, farm, analysisPackage);
  const soilOnly = caller.permissions.includes('sampling_hide_sample_type');
  const material = materialOf(input, analysisPackage, soilOnly);
  if (material.sampleType === 'MAS_VEGETABLE' && !material.vegetableType)
    throw Refusal.ofField('vegetableType', 'required');
  return {
    ...conditions,
    ...material,
    tracingStatus: input.tracingStatus,
    phenologicalStage: input.phenologicalStage,
    samplerId: caller.userId,
    kitId: kit.id,
    packageId: analysisPackage?.id ?? null,
    matchPackage: analysisPackage?.crops.includes(conditions.crop) ?? false,
    laboratoryId,
  };
}
