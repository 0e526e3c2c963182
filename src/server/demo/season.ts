import type { Area } from '../../contract/areas';
import { uploadImage } from '../../contract/files';
import { listKitCodes } from '../../contract/kits';
import { publishResult, receiveKit, saveMeasurement } from '../../contract/laboratory';
import type { Sample } from '../../contract/sample';
import { finishSampling, startSampling } from '../../contract/sampling';
import { SAMPLE_STATUSES, type SampleStatus } from '../../domain/sample-status';
import type { DemoUser } from './accounts';
import { DEMO_FARMS } from './farms';
import { zigzag } from './land';
import { demoMeasurement } from './microbiology';
import { soilPhoto } from './photos';
import { nth } from './random';
import type { Stage } from './stage';
import { fieldWorkerOf, type Territory } from './territory';
import { DEMO_VISITS, type Visit } from './visits';

const reaches = (visit: Visit, status: SampleStatus): boolean =>
  SAMPLE_STATUSES.indexOf(visit.reached) >= SAMPLE_STATUSES.indexOf(status);

async function takePhotos(stage: Stage, user: DemoUser, count: number): Promise<string[]> {
  const references: string[] = [];
  for (let index = 0; index < count; index++) {
    const { urlImg } = await stage.act(user, uploadImage, {
      file: await soilPhoto(index, stage.random),
    });
    references.push(urlImg);
  }
  return references;
}

async function takeSample(
  stage: Stage,
  user: DemoUser,
  visit: Visit,
  area: Area,
  photos: string[],
): Promise<Sample> {
  const { sample } = await stage.act(user, startSampling, { areaId: area._id });
  if (!reaches(visit, 'VALIDATED')) return sample;
  const { containers } = await stage.act(user, listKitCodes, { client: area.client });
  const date = stage.now().toISOString();
  const stages = ['Transplanting', 'Vegetative growth', 'Bloom', 'Fruit maturity'] as const;
  const finished = await stage.act(user, finishSampling, {
    folio: nth(containers, 0).code,
    areaId: area._id,
    sampleId: sample._id,
    dateTaken: date,
    tracingStatus: visit.type,
    sampleType: 'CLASSIC',
    phenologicalStage: nth(stages, Math.floor((170 - visit.daysAgo) / 45)),
    depth: 20,
    subsamples: zigzag(area.polygon, 15, stage.random).map((point, index) => ({
      ...point,
      date,
      accuracy: Math.round(stage.random(3, 8)),
      subSamplePhoto: index % 3 === 0 ? nth(photos, index / 3) : undefined,
    })),
  });
  return finished.sample;
}

async function analyse(stage: Stage, visit: Visit, samples: Sample[]): Promise<void> {
  // The neighbour's laboratory has no demo account of its own.
  const [technician, manager] =
    visit.farm === 'noria' ? (['admin', 'admin'] as const) : (['technician', 'lab'] as const);
  if (!reaches(visit, 'RECEIVED')) return;
  stage.travel(visit.daysAgo - 2);
  for (const { container } of samples)
    await stage.act(technician, receiveKit, { code: container?.code ?? '' });

  if (!reaches(visit, 'MEASURING')) return;
  stage.travel(visit.daysAgo - 5);
  const farmSeed = 12 * DEMO_FARMS.findIndex(({ key }) => key === visit.farm);
  for (const [index, { _id: sampleId }] of samples.entries()) {
    const field = nth(visit.fields, index);
    const earlier = DEMO_VISITS.filter(
      (other) =>
        other.farm === visit.farm && other.daysAgo > visit.daysAgo && other.fields.includes(field),
    );
    await stage.act(technician, saveMeasurement, {
      sampleId,
      ...demoMeasurement(farmSeed + field, earlier.length),
    });
    if (reaches(visit, 'MEASURED'))
      await stage.act(manager, publishResult, { sampleId, stage: 'measure' });
  }
}

/** Plays the season's visits, each as far as it has got by today. */
export async function playSeason(stage: Stage, territory: Territory): Promise<void> {
  const photos = new Map<DemoUser, string[]>();
  for (const visit of DEMO_VISITS) {
    stage.travel(visit.daysAgo);
    const user = fieldWorkerOf(
      nth(
        DEMO_FARMS.filter(({ key }) => key === visit.farm),
        0,
      ),
    );
    const own = photos.get(user) ?? (await takePhotos(stage, user, user === 'sampler' ? 5 : 1));
    photos.set(user, own);
    const samples: Sample[] = [];
    for (const field of visit.fields) {
      samples.push(
        await takeSample(stage, user, visit, nth(territory.get(visit.farm) ?? [], field), own),
      );
    }
    await analyse(stage, visit, samples);
  }
}
