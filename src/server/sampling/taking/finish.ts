import { PACKAGE_FIELD, type finishSampling as call } from '../../../contract/sampling/sampling';
import type { InputOf } from '../../../contract/toolkit';
import { materialOf, placedPoints } from '../../../domain/sampling';
import { moveArea } from '../../farms/areas/status';
import { insertMany } from '../../platform/db/bulk';
import type { Queries } from '../../platform/db/database';
import { find, updateRow, type Row } from '../../platform/db/rows';
import { areas, organizations, subsamples, type kits } from '../../platform/db/schema';
import { claimFiles } from '../../platform/files/references';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { claimKit, findPackage } from '../kits/queries';
import { depthColumns } from '../samples/depth';
import { loadSample } from '../samples/queries';
import { moveSample } from '../samples/status';
import { believable, noteReplacedDate } from './clock';
import { conditionsOf } from './conditions';
import { findOpenSample, startSample } from './open-sample';
import { laboratoryFor } from './routing';

type Input = InputOf<typeof call>;

/** A refused kit is flagged on the area, where the map shows it, although all else is undone. */
async function claimKitFor(
  db: Queries,
  { folio, areaId }: Input,
  farm: Row<typeof organizations>,
): Promise<Row<typeof kits>> {
  try {
    return await claimKit(db, folio, farm);
  } catch (error) {
    if (error instanceof Refusal) {
      const kitError = error.reason === 'kit_used' ? 1 : 2;
      error.aftermath = (next) => updateRow(next, areas, areaId, { kitError });
    }
    throw error;
  }
}

/** An archived area is no reason to refuse: the sample is already in its bag. */
export const finishSampling: Handler<typeof call> = async (context) => {
  const { db, input, caller, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  if (input.client && input.client !== area.organizationId) throw new Refusal('not_found');
  const farm = await find(db, organizations, area.organizationId);
  const takenAt = believable(now, input.dateTaken);
  const open = await findOpenSample(context, input, takenAt);

  const points = placedPoints(input.subsamples);
  const photos = [input.qr, ...points.map((point) => point.subSamplePhoto)];
  const fileId = await claimFiles(context, photos);
  const packageId = input[PACKAGE_FIELD];
  const analysisPackage = packageId ? await findPackage(db, packageId, farm) : null;
  const kit = await claimKitFor(db, input, farm);
  const conditions = await conditionsOf(db, area, input.cropCycleId);
  const laboratoryId = await laboratoryFor(db, farm, analysisPackage);
  const soilOnly = caller.permissions.includes('sampling_hide_sample_type');
  const material = materialOf(input, analysisPackage, soilOnly);
  if (material.sampleType === 'MAS_VEGETABLE' && !material.vegetableType)
    throw Refusal.ofField('vegetableType', 'required');

  const sample =
    open?.status === 'IN_PROGRESS'
      ? open
      : await startSample(
          context,
          area,
          { planned: open, newId: input._id },
          { startedAt: takenAt },
        );
  await moveSample(context, sample, 'VALIDATED', {
    ...conditions,
    ...material,
    tracingStatus: input.tracingStatus,
    phenologicalStage: input.phenologicalStage,
    notes: input.description ?? '',
    isSickPlot: input.isSickPlot ?? false,
    ...depthColumns(input),
    samplerId: caller.userId,
    kitId: kit.id,
    kitPhotoId: fileId(input.qr),
    packageId: analysisPackage?.id ?? null,
    matchPackage: analysisPackage?.crops.includes(conditions.crop) ?? false,
    laboratoryId,
    takenAt,
    finishedAt: believable(now, input.endDate),
  });
  await noteReplacedDate(context, sample, input.dateTaken);

  const rows = points.map((point, position) => ({
    sampleId: sample.id,
    position,
    lat: point.lat,
    lng: point.lng,
    accuracy: point.accuracy ?? null,
    description: point.description ?? '',
    symptoms: point.symptoms ?? [],
    photoId: fileId(point.subSamplePhoto),
    takenAt: point.date ? believable(now, point.date) : null,
  }));
  await insertMany(context.unscoped, subsamples, rows);
  await moveArea(context, area, 'COMPLETED');
  return { sample: await loadSample(db, sample.id) };
};
