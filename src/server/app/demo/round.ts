import type { Area } from '../../../contract/farms/areas';
import { publishResult, receiveKit, saveReadings } from '../../../contract/laboratory/laboratory';
import { importKits } from '../../../contract/sampling/kit-stock';
import { finishSampling } from '../../../contract/sampling/sampling';
import type { Entry } from '../../../domain/readings/entries';
import { zigzag } from './land';
import { nth } from './random';
import type { Stage } from './stage';
import { kitCodes } from './tenants';

interface Round {
  daysAgo: number;
  /** The four digits that its kits' codes share. */
  batch: number;
  results: { area: Area; readings: Entry[] }[];
}

/** Samples some areas on one day, with no photos, and publishes their results three days later. */
export async function playRound(stage: Stage, { daysAgo, batch, results }: Round): Promise<void> {
  const codes = kitCodes(batch, results.length);
  stage.travel(daysAgo);
  await stage.act('lab', importKits, { codes, holder: stage.idOf('bajio') });
  for (const [index, { area }] of results.entries()) {
    await stage.act('sampler', finishSampling, {
      folio: nth(codes, index),
      areaId: area._id,
      dateTaken: stage.now().toISOString(),
      tracingStatus: 'MONITORING',
      sampleType: 'CLASSIC',
      phenologicalStage: 'Bloom',
      depth: 20,
      subsamples: zigzag(area.polygon, 15, stage.random),
    });
  }
  stage.travel(daysAgo - 3);
  for (const [index, { readings }] of results.entries()) {
    const { sample } = await stage.act('technician', receiveKit, { code: nth(codes, index) });
    const sampleId = sample._id;
    await stage.act('technician', saveReadings, { sampleId, readings });
    await stage.act('lab', publishResult, { sampleId, stage: 'measure' });
  }
}
