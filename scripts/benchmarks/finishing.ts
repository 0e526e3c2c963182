/** Finishing samples of 15 points for 30 seconds, on each engine, with the photos already uploaded. */
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { circleRing, DEFAULT_CENTRE, offset } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { sessionAs, type Session } from '../support/api';
import { applyLoad, type Shot } from '../support/load';
import { report } from '../support/measure';
import { startPostgres } from '../support/postgres';
import { scratchDemo } from '../support/scratch-demo';

const AREAS = 100;
const KITS = 15_000;
const CYCLE = {
  landUse: 'cropLand',
  cropCycle: 'corn',
  startDate: '2026-03-01',
  endDate: '2099-10-01',
};

function residentMegabytes(pid: number): number {
  return (
    (Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024) / 1e6
  );
}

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

async function measure(engine: string, settings: Record<string, string>): Promise<void> {
  const edafo = await scratchDemo(settings);
  try {
    const load = {
      connections: 8,
      next: await prepare(edafo.url),
      accepts: (start: string) => start.includes('"code":3'),
    };
    await applyLoad({ ...load, seconds: 3 });
    const memory: number[] = [];
    const watch = setInterval(() => memory.push(residentMegabytes(edafo.pid)), 9900);
    const { perSecond, medianMs, failed } = await applyLoad({ ...load, seconds: 30 });
    clearInterval(watch);
    report(`Samples finished a second, ${engine}`, perSecond, '');
    report('  median wait, with eight at once', medianMs, 'ms');
    report('  failed', failed, '');
    memory.forEach((size, index) => report(`  resident after ${(index + 1) * 10} s`, size, 'MB'));
  } finally {
    await edafo.stop();
  }
}

const postgres = await startPostgres();
await measure('PostgreSQL', { DATABASE_URL: postgres.url }).finally(postgres.stop);
await measure('embedded', {});
