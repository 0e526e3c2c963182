import type { Unsent } from '../../client/persistence';
import type { Area } from '../../contract/farms/areas';
import { registerSample } from '../../contract/sampling/registration';
import type { Sample } from '../../contract/sampling/sample';
import { discardSampling, finishSampling, startSampling } from '../../contract/sampling/sampling';
import { movedTo, resumedStatus } from '../../domain/area-status';
import { currentCycle } from '../../domain/crop-cycles';
import { localDay } from '../../domain/dates';
import { isOpen } from '../../domain/sample-progress';
import { materialOf, ownOpenSample, placedPoints, sampleToTakeUp } from '../../domain/sampling';
import { sampleStatusesOf, withSample } from '../sampled-area';
import { blankSample, withKit } from './blank-sample';
import { areaFor, effect, type LocalRecords } from './effect';

const KIT_ERRORS: Partial<Record<string, number>> = { kit_used: 1, kit_invalid: 2 };

async function samplesOf(records: LocalRecords, { _id, client }: Area): Promise<Sample[]> {
  return (await records.of('sample', client)).filter(({ soilArea }) => soilArea?._id === _id);
}

/** The sample that the server will open, or has opened already if only its reply was lost. */
async function opened(records: LocalRecords, item: Unsent, area: Area, id = ''): Promise<Sample> {
  const { userId } = records.account;
  const sample =
    (await records.get('sample', id)) ??
    sampleToTakeUp(await samplesOf(records, area), userId, localDay(new Date(item.madeAt))) ??
    (await blankSample(records, item, id, area.client));
  return {
    ...sample,
    samplerId: sample.samplerId ?? userId,
    name: area.name,
    soilArea: area,
    cropCycle: currentCycle(area) ?? null,
    startDate: sample.startDate ?? item.madeAt,
  };
}

export const SAMPLE_EFFECTS = [
  effect(startSampling, async ({ areaId, sampleId, _id }, records, item) => {
    const area = await areaFor(records, areaId, item);
    const found = area && (await opened(records, item, area, sampleId ?? _id));
    if (!area || !found || !isOpen(found.status)) return { sample: found };
    const sample = records.put('sample', { ...found, status: 'IN_PROGRESS' });
    records.put('area', { ...withSample(area, sample), ...movedTo(area, 'IN_PROGRESS') });
    return { sample };
  }),

  effect(discardSampling, async ({ areaId, reason }, records, item) => {
    const area = await areaFor(records, areaId, item);
    const open = area && ownOpenSample(await samplesOf(records, area), records.account.userId);
    if (!area || !open) return { discarded: false };
    const sample = records.put('sample', {
      ...open,
      ...(open.dueDate ? { status: 'NOT_STARTED' } : { status: 'CANCELLED', statusReason: reason }),
    });
    const after = withSample(area, sample);
    records.put('area', {
      ...after,
      ...movedTo(after, resumedStatus(after, sampleStatusesOf(after))),
    });
    return { discarded: true };
  }),

  effect(finishSampling, async (input, records, item) => {
    const { areaId, sampleId, _id = '', tracingStatus, phenologicalStage, dateTaken } = input;
    const area = await areaFor(records, areaId, item);
    const begun = area
      ? await opened(records, item, area, sampleId ?? _id)
      : await blankSample(records, item, _id, input.client ?? '');
    const sample = records.put('sample', {
      ...withKit(begun, input.folio, input.qr, item),
      samplerId: records.account.userId,
      tracingStatus,
      phenologicalStage,
      dateTaken,
      // The form has applied the package and the user's permissions already.
      ...materialOf(input, null, false),
      notes: input.description ?? '',
      isSickPlot: input.isSickPlot ?? false,
      depth: input.depth ?? null,
      depthTop: input.depthTop ?? null,
      subSamples: placedPoints(input.subsamples).map(({ lat, lng, ...point }, index) => ({
        _id: `${begun._id} ${index}`,
        location: { lat, lng },
        accuracy: point.accuracy ?? null,
        date: point.date ?? null,
        description: point.description ?? '',
        symptoms: point.symptoms ?? [],
        subSamplePhoto: point.subSamplePhoto ?? null,
      })),
    });
    const error = KIT_ERRORS[item.refusal?.reason ?? ''] ?? null;
    if (area)
      records.put('area', {
        ...withSample(area, sample),
        ...movedTo(area, 'VALIDATION_PENDING'),
        error,
      });
    return { sample };
  }),

  effect(registerSample, async (input, records, item) => {
    const { _id = '', sampleType, tracingStatus, notes, cropName } = input;
    const [{ folio, photo } = { folio: '' }] = input.samplePhotos;
    const sample = records.put('sample', {
      ...withKit(await blankSample(records, item, _id, input.client), folio, photo, item),
      name: input.fieldName,
      sampleType,
      tracingStatus,
      notes,
      vegetableType: input.vegetableType ?? null,
      composition: input.composition ?? null,
      brandName: input.brandName ?? '',
      activeIngredient: input.activeIngredient ?? '',
      usedFor: input.usedFor ?? '',
      cropCycle: cropName ? { crop: { cropName }, plantDate: null, harvestDate: null } : null,
      dateTaken: input.dateTaken ?? item.madeAt,
    });
    return { sample, samples: [sample] };
  }),
];
