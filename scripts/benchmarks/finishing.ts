/**
 * Finishing samples of 15 points on each engine, with the photos already uploaded. With
 * EDAFO_BASELINE naming another built checkout, the two take turns.
 */
import { join } from 'node:path';
import sharp from 'sharp';
import { circleRing, DEFAULT_CENTRE, offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { sessionAs, type Session } from '../support/api';
import { applyLoad, type Shot } from '../support/load';
import { alternating, report, reportRatio } from '../support/measure';
import { residentMemory } from '../support/memory';
import { startPostgres } from '../support/postgres';
import { scratchDemo } from '../support/scratch-demo';

const AREAS = 100;
const KITS = 7000;
const CYCLE = {
  landUse: 'cropLand',
  cropCycle: 'corn',
  startDate: '2026-03-01',
  endDate: '2099-10-01',
};

async function uploadedPoints({ post }: Session): Promise<object[]> {
  const points = [];
  for (let index = 0; index < 15; index++) {
    const create = {
      width: 800,
      height: 600,
      channels: 3,
      background: { r: index, g: 80, b: 40 },
    } as const;
    const form = new FormData();
    form.set('file', new Blob([new Uint8Array(await sharp({ create }).jpeg().toBuffer())]));
    const { urlImg } = await post<{ urlImg: string }>('samples/upload-image', form);
    points.push({
      ...offset(DEFAULT_CENTRE, index * 5, 0),
      subSamplePhoto: urlImg,
      date: new Date(),
    });
  }
  return points;
}

async function prepare(url: string): Promise<() => Shot | null> {
  const [general, sampler] = [await sessionAs(url, 'general'), await sessionAs(url, 'sampler')];
  const client = (await sessionAs(url, 'owner')).user.commercialOrganizationId;
  const codes: string[] = [];
  while (codes.length < KITS)
    codes.push(...(await general.post<{ codes: string[] }>('kits/generate', { count: 480 })).codes);
  const areas = Array.from({ length: AREAS }, newId);
  for (const _id of areas) {
    const polygon = circleRing(DEFAULT_CENTRE, 140).filter((_corner, step) => step % 3 === 0);
    await sampler.post('soilAreas/create-area', { _id, client, name: _id, polygon });
    await sampler.post('crops/update-crop-cycle', { ...CYCLE, area: _id });
  }
  const sample = {
    tracingStatus: 'INITIAL',
    phenologicalStage: 'Bloom',
    subsamples: await uploadedPoints(sampler),
  };
  return () => {
    const folio = codes.pop();
    const body = { ...sample, folio, areaId: areas[codes.length % AREAS], dateTaken: new Date() };
    const headers = { authorization: sampler.token, 'idempotency-key': newId() };
    return folio
      ? { url: `${url}/api/soilAreas/finish-sampling-v2`, headers, body: JSON.stringify(body) }
      : null;
  };
}

interface Finisher {
  /** Samples finished a second, over three seconds. */
  rate: () => Promise<number>;
  pid: number;
  stop: () => Promise<void>;
}

async function startFinisher(engine: string, checkout: string): Promise<Finisher> {
  const postgres = engine === 'PostgreSQL' ? await startPostgres() : null;
  const bin = join(checkout, 'dist/server/cli.js');
  const edafo = await scratchDemo({ DATABASE_URL: postgres?.url ?? '' }, bin);
  const next = await prepare(edafo.url);
  const accepts = (start: string): boolean => start.includes('"code":3');
  async function rate(): Promise<number> {
    const { perSecond, failed } = await applyLoad({ connections: 8, seconds: 3, next, accepts });
    if (failed > 0) throw new Error(`${failed} finishes failed`);
    return perSecond;
  }
  return {
    rate,
    pid: edafo.pid,
    stop: async () => void (await edafo.stop().finally(postgres?.stop)),
  };
}

for (const engine of ['PostgreSQL', 'embedded']) {
  const { EDAFO_BASELINE } = process.env;
  const ours = await startFinisher(engine, '.');
  const baseline = EDAFO_BASELINE ? await startFinisher(engine, EDAFO_BASELINE) : null;
  const label = `Samples a second, ${engine}`;
  try {
    const rates = await alternating(ours.rate, baseline?.rate ?? ours.rate, 3);
    if (baseline) reportRatio(`${label}, beside the baseline`, rates, '');
    else report(label, rates[0], '');
    report('  resident memory afterwards', residentMemory(ours.pid), 'MB');
  } finally {
    await Promise.all([ours.stop(), baseline?.stop()]);
  }
}
