import type { InputOf } from '../../contract/kit';
import { PACKAGE_FIELD, type finishSampling as call } from '../../contract/sampling';
import { moveArea } from '../areas/status';
import { recordingTogether } from '../audit/record';
import type { Queries } from '../db/database';
import { find, insertAll, updateRow, type Row } from '../db/rows';
import { areas, organizations, subsamples, type kits, type packages } from '../db/schema';
import { claimFiles } from '../files/references';
import type { Context, Handler } from '../http/handler';
import { Refusal } from '../http/refusal';
import { claimKit, findPackage } from '../kits/queries';
import { loadSample } from '../samples/queries';
import { moveSample, type SampleRow } from '../samples/status';
import { notAfter } from './clock';
import { chosenSample, conditionsOf, openSample } from './open-sample';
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

function materialOf(
  { caller }: Context,
  input: Input,
  chosen: Row<typeof packages> | null,
): Pick<SampleRow, 'sampleType' | 'vegetableType'> {
  const soilOnly = caller.permissions.includes('sampling_hide_sample_type');
  const byPackage = chosen?.isPlantTissue ? 'MAS_VEGETABLE' : 'CLASSIC';
  if (soilOnly || (input.sampleType ?? byPackage) === 'CLASSIC') {
    return { sampleType: 'CLASSIC', vegetableType: null };
  }
  const vegetableType = input.vegetableType ?? chosen?.plantPart;
  if (!vegetableType) throw Refusal.ofField('vegetableType', 'required');
  return { sampleType: 'MAS_VEGETABLE', vegetableType };
}

/** An archived area is no reason to refuse: the sample is already in its bag. */
const finish: Handler<typeof call> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  if (input.client && input.client !== area.organizationId) throw new Refusal('not_found');
  const farm = await find(db, organizations, area.organizationId);
  const chosen = await chosenSample(db, input);
  const packageId = input[PACKAGE_FIELD];
  const analysisPackage = packageId ? await findPackage(db, packageId, farm) : null;
  const points = input.subsamples.flatMap(({ lat, lng, ...point }) =>
    lat === undefined || lng === undefined ? [] : { ...point, lat, lng },
  );
  const photos = points.map((point) => point.subSamplePhoto);
  const fileId = await claimFiles(context, [input.qr, ...photos]);
  const kit = await claimKitFor(db, input, farm);

  const takenAt = notAfter(now, input.dateTaken);
  const conditions = await conditionsOf(db, area, input.cropCycleId);
  const opening = { chosen, newId: input._id, startedAt: takenAt, conditions };
  const sample = await openSample(context, area, opening);
  await moveSample(context, sample, 'VALIDATED', {
    ...conditions,
    ...materialOf(context, input, analysisPackage),
    tracingStatus: input.tracingStatus,
    phenologicalStage: input.phenologicalStage,
    notes: input.description ?? '',
    isSickPlot: input.isSickPlot ?? false,
    depthCm: input.depth ?? null,
    kitId: kit.id,
    kitPhotoId: fileId(input.qr),
    packageId: analysisPackage?.id ?? null,
    matchPackage: analysisPackage?.crops.includes(conditions.crop) ?? false,
    laboratoryId: await laboratoryFor(db, farm, analysisPackage),
    takenAt,
    finishedAt: notAfter(now, input.endDate),
  });
  await insertAll(
    db,
    subsamples,
    points.map((point, position) => ({
      sampleId: sample.id,
      position,
      lat: point.lat,
      lng: point.lng,
      accuracy: point.accuracy ?? null,
      description: point.description ?? '',
      symptoms: point.symptoms ?? [],
      photoId: fileId(point.subSamplePhoto),
      takenAt: point.date ? notAfter(now, point.date) : null,
    })),
  );
  await moveArea(context, area, 'COMPLETED');
  return { sample: await loadSample(db, sample.id) };
};

export const finishSampling: Handler<typeof call> = (context) =>
  recordingTogether(context, () => finish(context));
