/** How long the PDF of a 50-sample folio takes: measured, and then valuated with its photos. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import type { Area } from '../../src/contract/areas';
import type { Sample } from '../../src/contract/sample';
import type { Account } from '../../src/contract/sessions';
import { DEMO_PASSWORD } from '../../src/domain/demo';
import { PHOTO_MAX_SIDE } from '../../src/domain/files';
import { demoMeasurement } from '../../src/server/demo/microbiology';
import { haloPhoto } from '../../src/server/demo/photos';
import { demoValuation } from '../../src/server/demo/valuations';
import { startEdafo } from '../support/edafo-process';
import { median, report, timed } from '../support/measure';

const SAMPLES = 50;
const RUNS = 5;
const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
const edafo = await startEdafo('demo', { EDAFO_DATA: folder });

async function call<Reply>(token: string, path: string, body?: object): Promise<Reply> {
  const response = await fetch(`${edafo.url}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: token },
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

function signIn(account: string): Promise<{ token: string; user: Account }> {
  return call('', 'login', { email: `${account}@demo.example`, password: DEMO_PASSWORD });
}

async function receiveSample(sampler: string, lab: string, area: Area): Promise<Sample> {
  const { containers } = await call<{ containers: { code: string }[] }>(
    sampler,
    'containers/codes',
    { search: '' },
  );
  const code = containers[0]?.code;
  await call(sampler, 'soilAreas/finish-sampling-v2', {
    folio: code,
    areaId: area._id,
    dateTaken: new Date().toISOString(),
    tracingStatus: 'INITIAL',
    sampleType: 'CLASSIC',
    phenologicalStage: 'Bloom',
    subsamples: Array.from({ length: 15 }, () => area.location),
  });
  return (await call<{ sample: Sample }>(lab, 'lab/receive', { code })).sample;
}

async function uploadPlate(lab: string, photo: Buffer): Promise<string> {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(photo)]));
  return (await call<{ urlImg: string }>(lab, 'samples/upload-image', form)).urlImg;
}

async function timePdf(label: string, token: string, folio: string): Promise<void> {
  const { url } = await call<{ url: string }>(token, `strain/get-results-v2/${folio}`);
  const download = async (): Promise<ArrayBuffer> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(await response.text());
    return response.arrayBuffer();
  };
  const [pdf, first] = await timed(download);
  const times: number[] = [];
  while (times.length < RUNS) times.push((await timed(download))[1]);
  report(`${label}, first`, first, 'ms');
  report(`${label}, median of ${RUNS}`, median(times), 'ms');
  report(`${label}, size`, pdf.byteLength / 1000, 'kB');
}

async function run(): Promise<void> {
  const [sampler, lab] = [(await signIn('sampler')).token, (await signIn('lab')).token];
  const owner = await signIn('owner');
  const organizationId = owner.user.commercialOrganizationId;
  const { soilAreas } = await call<{ soilAreas: Area[] }>(
    sampler,
    'soilAreas/get-areas-by-client-pwa-paged',
    { organizationId },
  );
  const planted = soilAreas.filter(({ cropCycles }) => cropCycles.length > 0);
  const samples: Sample[] = [];
  for (const area of Array.from({ length: SAMPLES }, () => planted)
    .flat()
    .slice(0, SAMPLES)) {
    samples.push(await receiveSample(sampler, lab, area));
  }
  const folio = samples[0]?.folioAnalysis ?? '';

  for (const [index, { _id: sampleId }] of samples.entries()) {
    await call(lab, 'lab/save-measure', { sampleId, ...demoMeasurement(index, 0) });
    await call(lab, 'lab/publish', { sampleId, stage: 'measure' });
  }
  await timePdf(`${SAMPLES} samples measured`, owner.token, folio);

  for (const [index, { _id: sampleId }] of samples.entries()) {
    const photos: string[] = [];
    while (photos.length < 6) {
      const drawn = await (await haloPhoto(1 + index / 20 + photos.length / 200)).arrayBuffer();
      photos.push(await uploadPlate(lab, await sharp(drawn).resize(PHOTO_MAX_SIDE).toBuffer()));
    }
    const [isolate = '', ...rest] = photos;
    const plates = { isolate, confrontations: rest.slice(0, 2), halos: rest.slice(2) };
    await call(lab, 'lab/save-valuation', { sampleId, ...demoValuation(index, plates) });
    await call(lab, 'lab/publish', { sampleId, stage: 'valuation' });
  }
  await timePdf(`${SAMPLES} valuated, 6 photos each`, owner.token, folio);
}

try {
  await run();
} finally {
  await edafo.stop();
  rmSync(folder, { recursive: true });
}
