import type { finishSampling as call } from '../../../contract/sampling/sampling';
import type { Reason } from '../../../contract/toolkit';
import { placedPoints } from '../../../domain/sampling';
import { moveArea } from '../../farms/areas/status';
import { insertMany } from '../../platform/db/bulk';
import { find, updateRow } from '../../platform/db/rows';
import { areas, subsamples } from '../../platform/db/schema';
import { claimFiles } from '../../platform/files/references';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { depthColumns } from '../samples/depth';
import { loadSample } from '../samples/queries';
import { moveSample } from '../samples/status';
import { bagColumns } from './bagging';
import { believable, noteReplacedDate } from './clock';
import { findOpenSample, startSample } from './open-sample';

const KIT_ERRORS: Partial<Record<Reason, number>> = { kit_used: 1, kit_invalid: 2 };

/** A refused kit is flagged on the area, where the map shows it, although all else is undone. */
function flagKit(error: unknown, areaId: string): never {
  if (error instanceof Refusal) {
    const kitError = KIT_ERRORS[error.reason];
    if (kitError) error.aftermath = (next) => updateRow(next, areas, areaId, { kitError });
  }
  throw error;
}

/** An archived area is no reason to refuse: the sample is already in its bag. */
export const finishSampling: Handler<typeof call> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  if (input.client && input.client !== area.organizationId) throw new Refusal('not_found');
  const takenAt = believable(now, input.dateTaken);
  const open = await findOpenSample(context, input, takenAt);

  const points = placedPoints(input.subsamples);
  const photos = [input.qr, ...points.map((point) => point.subSamplePhoto)];
  const fileId = await claimFiles(context, photos);
  const bagged = await bagColumns(context, area, input).catch((error: unknown) =>
    flagKit(error, area.id),
  );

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
    ...bagged,
    notes: input.description ?? '',
    isSickPlot: input.isSickPlot ?? false,
    ...depthColumns(input),
    kitPhotoId: fileId(input.qr),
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
