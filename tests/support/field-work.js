import sharp from 'sharp';

/** A field of about 4.6 ha near León. */
export const SQUARE = [
  { lat: 21.05, lng: -101.6 },
  { lat: 21.05, lng: -101.598 },
  { lat: 21.052, lng: -101.598 },
  { lat: 21.052, lng: -101.6 },
];
export const INSIDE = { lat: 21.051, lng: -101.599 };

export const CYCLE = {
  landUse: 'cropLand',
  cropCycle: 'strawberry',
  startDate: '2026/03/01',
  endDate: '2099/10/15',
};

export function photo({ width = 64, height = 48, background = '#6b503a' } = {}) {
  return sharp({ create: { width, height, channels: 3, background } });
}

export function formWith(bytes, fields = {}) {
  const form = new FormData();
  form.set('file', new Blob([bytes], { type: 'image/jpeg' }), 'photo.jpg');
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

export async function uploadPhoto(api) {
  return (await api.post('samples/upload-image', formWith(await photo().jpeg().toBuffer()))).urlImg;
}

/** A new area with a crop cycle, ready to be sampled. */
export async function plantedArea(api, client, name = 'Test field') {
  const { soilArea } = await api.post('soilAreas/create-area', { client, name, polygon: SQUARE });
  return (await api.post('crops/update-crop-cycle', { ...CYCLE, area: soilArea._id })).soilArea;
}

export async function unusedKit(api, client) {
  return (await api.post('containers/codes', { search: '', client })).containers[0].code;
}

export function finishPayload(area, folio, changes = {}) {
  return {
    folio,
    areaId: area._id,
    client: area.client,
    dateTaken: new Date().toISOString(),
    tracingStatus: 'INITIAL',
    sampleType: 'CLASSIC',
    phenologicalStage: 'Bloom',
    subsamples: [INSIDE],
    ...changes,
  };
}

/** A sample that the demo's sampler has finished, on the owner's farm unless `area` is given. */
export async function finishedSample(demo, { area, name, ...changes } = {}) {
  const sampler = await demo.as('sampler');
  const field = area ?? (await plantedArea(sampler, await demo.farmId(), name));
  const payload = finishPayload(field, await unusedKit(sampler, field.client), changes);
  return (await sampler.post('soilAreas/finish-sampling-v2', payload)).sample;
}

export async function receivedSample(demo, options) {
  const { container } = await finishedSample(demo, options);
  return (await (await demo.as('lab')).post('lab/receive', { code: container.code })).sample;
}

export const MEASUREMENT = {
  pCTests: { ph: 7.6, organicMaterial: 0.8 },
  microbiological: {
    threats: [{ name: 'Fusarium oxysporum', cq: 21.4, concentration: 420000 }],
    beneficials: [{ name: 'Bacillus subtilis', cq: 25, concentration: 31000 }],
    notDetecteds: [{ name: 'Verticillium dahliae' }],
  },
};

export async function publishedSample(demo, { measurement = MEASUREMENT, ...options } = {}) {
  const lab = await demo.as('lab');
  const { _id: sampleId } = await receivedSample(demo, options);
  await lab.post('lab/save-measure', { sampleId, ...measurement });
  return (await lab.post('lab/publish', { sampleId, stage: 'measure' })).sample;
}
