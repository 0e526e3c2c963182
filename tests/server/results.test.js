import { expect, test } from 'vitest';
import {
  MEASUREMENT,
  plantedArea,
  publishedSample,
  receivedSample,
  uploadPhoto,
} from '../support/field-work';
import { resultOf, valuatedSample } from '../support/lab-work';
import { fetchOverprints, fetchPdfPages } from '../support/pdf';
import { useServer } from '../support/server';

const server = useServer();

test('results are shaped as the specification reads them', async () => {
  const [lab, owner] = [await server.as('lab'), await server.as('owner')];
  const sample = await valuatedSample(server, { name: 'Shaped', image: await uploadPhoto(lab) });
  const { code, hasMolecular, analysis, measure, valuation } = await resultOf(owner, sample);

  expect([code, hasMolecular]).toEqual([sample.folioAnalysis, true]);
  expect(analysis.receptions[0].container.sample.soilArea.name).toBe('Shaped');
  expect(measure).toMatchObject({ areaName: 'Shaped', crop: 'strawberry', ...MEASUREMENT });
  expect(measure.microbiological.notDetecteds[0]).toMatchObject({ cq: null, concentration: null });
  expect(valuation.regionalized[0].confrontations).toMatchObject([
    { percentage: 72.5, bioControl: true, image: expect.stringContaining('signature=') },
    { percentage: -4, bioControl: 'Not advised', image: null },
  ]);
  expect(valuation.nutritionTests.phosphorus.map(({ isControl }) => isControl)).toEqual([
    true,
    false,
  ]);
  const [{ mo, dataChart }] = valuation.biostimulationTests.AIA;
  expect([mo, dataChart.data.map(({ time }) => time)]).toEqual(['bacteria', [0, 1.5, 24, 72]]);
  const neighbour = await server.as('neighbour');
  expect(await neighbour.refusal(`strain/get-results-v2/${code}`)).toBe('404 not_found');
});

test('a flagged control is put first', async () => {
  const lab = await server.as('lab');
  const { _id: sampleId } = await publishedSample(server);
  const siderophores = [{ name: 'Strain' }, { name: 'Water', isControl: true }];
  await lab.post('lab/save-valuation', { sampleId, biostimulationTests: { siderophores } });
  const { valuation } = await lab.get(`lab/worksheet/${sampleId}`);
  expect(valuation.biostimulationTests.siderophores).toMatchObject([
    { name: 'Water', isControl: true },
    { name: 'Strain', isControl: false },
  ]);
});

test('the PDF is translated, sums up its samples, and leaves controls out', async () => {
  const [lab, owner] = [await server.as('lab'), await server.as('owner')];
  const rejected = await receivedSample(server, { name: 'Spilt' });
  await lab.post('lab/reject', { sampleId: rejected._id, reason: 'Bolsa rota' });
  const sample = await valuatedSample(server, { name: 'Whole', image: await uploadPhoto(lab) });
  const path = `strain/get-results-v2/${sample.folioAnalysis}`;
  const { url } = await owner.get(path, { 'accept-language': 'es' });
  const [first, , valuation] = await fetchPdfPages(url);

  expect(first).toMatch(/Spilt.*rechazó esta muestra.*Bolsa rota.*Whole.*nivel alto/);
  expect(first).toMatch(/Fusarium oxysporum.*Buscados y no detectados: Verticillium/);
  expect(valuation).toMatch(/72.5 % de inhibición.*Bacillus B-2 Índice 2.4.*24 h: 40.5.*Hongos/);
  expect(valuation).not.toContain('Sterile water');
  expect(await (await fetch(url)).text()).toContain('/DCTDecode');
});

test('folios are listed for a client from page 1, and for an area', async () => {
  const owner = await server.as('owner');
  const { _id, folioAnalysis: folio, soilArea, client } = await publishedSample(server);
  const search = (more) =>
    owner.post('samples/get-analysis-by-client', { client: client._id, ...more });
  expect((await search({ page: 1 })).folios[0].folio).toBe(folio);
  expect(await search({ page: 1, folio })).toMatchObject({
    pages: 1,
    folios: [{ folio, type: 'INITIAL', status: 'MEASURED', nextResult: null }],
  });
  expect((await search({ page: 2, folio })).folios).toEqual([]);
  const { folios } = await owner.post('samples/get-analysis', { area: soilArea._id });
  expect(folios).toMatchObject([{ folio, sampleId: _id }]);
  const neighbour = await server.as('neighbour');
  expect(await neighbour.refusal('samples/get-analysis', { area: soilArea._id })).toBe(
    '404 not_found',
  );
});

test('an area’s profile has its history in order, and no logbook for the laboratory', async () => {
  const [owner, lab] = [await server.as('owner'), await server.as('lab')];
  const area = await plantedArea(owner, await server.farmId());
  const path = `soilAreas/profile/${area._id}`;
  expect(await lab.refusal(path)).toBe('404 not_found');

  for (const [dateTaken, ph] of [
    ['2026-06-01T12:00:00Z', 6.5],
    ['2026-04-01T12:00:00Z', 7.5],
  ]) {
    await publishedSample(server, { area, dateTaken, measurement: { pCTests: { ph } } });
  }
  for (const entry of [
    { subject: 'Product application', date: '2026-05-01', description: 'Sulphur' },
    { subject: 'Other', date: '2026-05-02', description: 'Fence mended' },
  ]) {
    await owner.post('logbook/create-loogbook-client', { ...entry, soilArea: area._id });
  }

  const profile = await owner.get(path);
  expect(profile.measurements.map(({ pCTests }) => pCTests.ph)).toEqual([7.5, 6.5]);
  expect(profile).toMatchObject({
    crops: [{ crop: 'strawberry' }],
    samples: [{ status: 'MEASURED' }, { status: 'MEASURED' }],
    applications: [{ date: '2026-05-01', description: 'Sulphur' }],
  });
  expect(await lab.get(path)).toEqual({ ...profile, applications: [], urlPdf: expect.any(String) });
  expect(await (await server.as('neighbour')).refusal(path)).toBe('404 not_found');
});

test("no text in the demo's reports is printed over other text, wherever a sample ends", async () => {
  const owner = await server.as('owner');
  const client = await server.farmId();
  const published = [];
  for (let page = 1, pages = 1; page <= pages; page++) {
    const reply = await owner.post('samples/get-analysis-by-client', { client, page });
    published.push(...reply.folios.filter(({ publishedCount }) => publishedCount > 0));
    pages = reply.pages;
  }
  expect(published.length).toBeGreaterThan(5);
  for (const { folio } of published) {
    const overprints = await fetchOverprints(
      (await owner.get(`strain/get-results-v2/${folio}`)).url,
    );
    expect(overprints, folio).toEqual(overprints.map(() => 0));
  }
});
