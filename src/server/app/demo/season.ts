import type { Area } from '../../../contract/farms/areas';
import { uploadImage } from '../../../contract/platform/files';
import { listKitCodes } from '../../../contract/sampling/kits';
import type { Sample } from '../../../contract/sampling/sample';
import { finishSampling, startSampling } from '../../../contract/sampling/sampling';
import type { DemoUser } from './accounts';
import { DEMO_FARMS } from './farms';
import { analyse, photographPlates } from './laboratory';
import { zigzag } from './land';
import { soilPhoto } from './photos';
import { nth } from './random';
import type { Stage } from './stage';
import { fieldWorkerOf, type Territory } from './territory';
import { DEMO_VISITS, reaches, type Visit } from './visits';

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

/** Plays the season's visits, each as far as it has got by today. */
export async function playSeason(stage: Stage, territory: Territory): Promise<void> {
  const photos = new Map<DemoUser, string[]>();
  const plates = await photographPlates(stage);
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
    await analyse(stage, visit, samples, plates);
  }
}
