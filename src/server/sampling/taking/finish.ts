import type { InputOf } from '../../../contract/toolkit';
import { PACKAGE_FIELD, type finishSampling as call } from '../../../contract/sampling/sampling';
import { moveArea } from '../../farms/areas/status';
import { recordingTogether } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { find, insertAll, updateRow, type Row } from '../../platform/db/rows';
import {
  areas,
  organizations,
  subsamples,
  type kits,
  type packages,
} from '../../platform/db/schema';
import { together } from '../../platform/db/together';
import { claimFiles } from '../../platform/files/references';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { claimKit, findPackage } from '../kits/queries';
import { loadSample } from '../samples/queries';
import type { SampleRow } from '../samples/status';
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
  const points = input.subsamples.flatMap(({ lat, lng, ...point }) =>
    lat === undefined || lng === undefined ? [] : { ...point, lat, lng },
  );
  const [farm, chosen, fileId] = await together(
    find(db, organizations, area.organizationId),
    chosenSample(db, input),
    claimFiles(context, [input.qr, ...points.map((point) => point.subSamplePhoto)]),
  );
  const packageId = input[PACKAGE_FIELD];
  const analysisPackage = packageId ? await findPackage(db, packageId, farm) : null;
  const [kit, conditions, laboratoryId] = await together(
    claimKitFor(db, input, farm),
    conditionsOf(db, area, input.cropCycleId),
    laboratoryFor(db, farm, analysisPackage),
  );

  const takenAt = notAfter(now, input.dateTaken);
  const finished = {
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
    laboratoryId,
    takenAt,
    finishedAt: notAfter(now, input.endDate),
  };
  const opening = { chosen, newId: input._id, startedAt: takenAt, finished };
  const sampleId = await openSample(context, area, opening);
  const rows = points.map((point, position) => ({
    sampleId,
    position,
    lat: point.lat,
    lng: point.lng,
    accuracy: point.accuracy ?? null,
    description: point.description ?? '',
    symptoms: point.symptoms ?? [],
    photoId: fileId(point.subSamplePhoto),
    takenAt: point.date ? notAfter(now, point.date) : null,
  }));
  await together(insertAll(db, subsamples, rows), moveArea(context, area, 'COMPLETED'));
  return { sample: await loadSample(db, sampleId) };
};

export const finishSampling: Handler<typeof call> = (context) =>
  recordingTogether(context, () => finish(context));
