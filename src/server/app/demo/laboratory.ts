import { uploadImage } from '../../../contract/platform/files';
import {
  openCorrection,
  publishResult,
  receiveKit,
  rejectSample,
  saveReadings,
  saveValuation,
} from '../../../contract/laboratory/laboratory';
import type { Sample } from '../../../contract/sampling/sample';
import { DEMO_FARMS } from './farms';
import { demoMeasurement } from './microbiology';
import { confrontationPhoto, haloPhoto } from './photos';
import { nth } from './random';
import type { Stage } from './stage';
import { demoValuation, type PlatePhotos } from './valuations';
import { DEMO_VISITS, reaches, type Visit } from './visits';

export async function photographPlates(stage: Stage): Promise<PlatePhotos> {
  const upload = async (photo: Promise<Blob>): Promise<string> =>
    (await stage.act('technician', uploadImage, { file: await photo })).urlImg;
  return {
    isolate: await upload(confrontationPhoto(0)),
    confrontations: [
      await upload(confrontationPhoto(0.35)),
      await upload(confrontationPhoto(0.72)),
    ],
    halos: [await upload(haloPhoto(1)), await upload(haloPhoto(1.7)), await upload(haloPhoto(2.7))],
  };
}

/** Tells a farm's fields from every other farm's, so that each has results of its own. */
function seedOf(visit: Visit, index: number): number {
  return 12 * DEMO_FARMS.findIndex(({ key }) => key === visit.farm) + nth(visit.fields, index);
}

function measurementOf(visit: Visit, index: number): ReturnType<typeof demoMeasurement> {
  const field = nth(visit.fields, index);
  const earlier = DEMO_VISITS.filter(
    ({ farm, daysAgo, fields }) =>
      farm === visit.farm && daysAgo > visit.daysAgo && fields.includes(field),
  );
  return demoMeasurement(seedOf(visit, index), earlier.length);
}

/** Takes a visit's samples through the laboratory, as far as they have got. */
export async function analyse(
  stage: Stage,
  visit: Visit,
  samples: Sample[],
  plates: PlatePhotos,
): Promise<void> {
  // The neighbour's laboratory has no demo account of its own.
  const [technician, manager] =
    visit.farm === 'noria' ? (['admin', 'admin'] as const) : (['technician', 'lab'] as const);
  if (!reaches(visit, 'RECEIVED')) return;
  stage.travel(visit.daysAgo - 2);
  for (const { container } of samples) {
    await stage.act(technician, receiveKit, { code: container?.code ?? '' });
  }

  for (const [index, { _id: sampleId }] of samples.entries()) {
    const field = nth(visit.fields, index);
    const publish = (part: 'measure' | 'valuation'): Promise<unknown> =>
      stage.act(manager, publishResult, { sampleId, stage: part });
    if (field === visit.rejected) {
      const reason = 'The bag arrived open and the soil had dried out.';
      await stage.act(technician, rejectSample, { sampleId, reason });
      continue;
    }

    if (!reaches(visit, 'MEASURING')) continue;
    stage.travel(visit.daysAgo - 5);
    const values = { sampleId, ...measurementOf(visit, index) };
    const mistyped = { ...values, readings: values.readings.with(0, { test: 'ph', value: 4.7 }) };
    await stage.act(technician, saveReadings, field === visit.corrected ? mistyped : values);
    if (reaches(visit, 'MEASURED')) await publish('measure');
    if (field === visit.corrected) {
      stage.travel(visit.daysAgo - 6);
      const reason = 'The pH was copied wrongly from the meter.';
      await stage.act(manager, openCorrection, { sampleId, stage: 'measure', reason });
      await stage.act(manager, saveReadings, values);
      await publish('measure');
    }

    if (!reaches(visit, 'VALUATING')) continue;
    stage.travel(visit.daysAgo - 18);
    const valuation = demoValuation(seedOf(visit, index), plates);
    await stage.act(technician, saveValuation, { sampleId, ...valuation });
    if (reaches(visit, 'VALUATED')) await publish('valuation');
  }
}
