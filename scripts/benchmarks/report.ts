/** How long the PDF of a 50-sample folio takes: measured, and then valuated with its photos. */
import sharp from 'sharp';
import type { Area } from '../../src/contract/farms/areas';
import type { Sample } from '../../src/contract/sampling/sample';
import { PHOTO_MAX_SIDE } from '../../src/domain/files';
import { demoMeasurement } from '../../src/server/app/demo/microbiology';
import { haloPhoto } from '../../src/server/app/demo/photos';
import { demoValuation } from '../../src/server/app/demo/valuations';
import { sessionAs, type Session } from '../support/api';
import { report, timed } from '../support/measure';
import { scratchDemo } from '../support/scratch-demo';

const SAMPLES = 50;
const edafo = await scratchDemo();

async function receiveSample(sampler: Session, lab: Session, area: Area): Promise<Sample> {
  const { containers } = await sampler.post<{ containers: { code: string }[] }>(
    'containers/codes',
    { search: '' },
  );
  const code = containers[0]?.code;
  await sampler.post('soilAreas/finish-sampling-v2', {
    folio: code,
    areaId: area._id,
    dateTaken: new Date().toISOString(),
    tracingStatus: 'INITIAL',
    sampleType: 'CLASSIC',
    phenologicalStage: 'Bloom',
    subsamples: Array.from({ length: 15 }, () => area.location),
  });
  return (await lab.post<{ sample: Sample }>('lab/receive', { code })).sample;
}

async function uploadPlate(lab: Session, photo: Buffer): Promise<string> {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(photo)]));
  return (await lab.post<{ urlImg: string }>('samples/upload-image', form)).urlImg;
}

async function timePdf(label: string, reader: Session, folio: string): Promise<void> {
  const { url } = await reader.get<{ url: string }>(`strain/get-results-v2/${folio}`);
  const download = async (): Promise<ArrayBuffer> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(await response.text());
    return response.arrayBuffer();
  };
  const [pdf, first] = await timed(download);
  report(label, first, 'ms');
  report(`${label}, a second time`, (await timed(download))[1], 'ms');
  report(`${label}, size`, pdf.byteLength / 1000, 'kB');
}

async function run(): Promise<void> {
  const [sampler, lab] = [await sessionAs(edafo.url, 'sampler'), await sessionAs(edafo.url, 'lab')];
  const owner = await sessionAs(edafo.url, 'owner');
  const organizationId = owner.user.commercialOrganizationId;
  const { soilAreas } = await sampler.post<{ soilAreas: Area[] }>(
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
    await lab.post('lab/save-readings', { sampleId, ...demoMeasurement(index, 0) });
    await lab.post('lab/publish', { sampleId, stage: 'measure' });
  }
  await timePdf(`${SAMPLES} samples measured`, owner, folio);

  for (const [index, { _id: sampleId }] of samples.entries()) {
    const photos: string[] = [];
    while (photos.length < 6) {
      const drawn = await (await haloPhoto(1 + index / 20 + photos.length / 200)).arrayBuffer();
      photos.push(await uploadPlate(lab, await sharp(drawn).resize(PHOTO_MAX_SIDE).toBuffer()));
    }
    const [isolate = '', ...rest] = photos;
    const plates = { isolate, confrontations: rest.slice(0, 2), halos: rest.slice(2) };
    await lab.post('lab/save-valuation', { sampleId, ...demoValuation(index, plates) });
    await lab.post('lab/publish', { sampleId, stage: 'valuation' });
  }
  await timePdf(`${SAMPLES} valuated, 6 photos each`, owner, folio);
}

await run().finally(edafo.stop);
