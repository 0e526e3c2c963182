import { expect, test } from 'vitest';
import { projects, projectZones } from '../../src/server/platform/db/schema';
import { PROJECT_TYPES, PROJECT_VARIANTS } from '../../src/domain/projects';
import { CYCLE, finishedSample, INSIDE, plantedArea, SQUARE } from '../support/field-work';
import { useServer } from '../support/server';

const server = useServer();
const BOW_TIE = [0, 2, 1, 3].map((corner) => SQUARE[corner]);

const field = async (name) => plantedArea(await server.as('owner'), await server.farmId(), name);
const names = ({ soilAreas }) => soilAreas.map(({ name }) => name);

test('an area gets its size and centre from the server, and a bad outline is refused', async () => {
  const owner = await server.as('owner');
  const payload = {
    client: await server.farmId(),
    name: 'Measured',
    areaSize: 99,
    location: { lat: 0, lng: 0 },
  };
  const polygon = SQUARE.map(({ lat, lng }) => ({ lat: lat + 0.000001, lng }));
  const { soilArea } = await owner.post('soilAreas/create-area', { ...payload, polygon });
  expect(soilArea).toMatchObject({ polygon: SQUARE, location: INSIDE, status: 'NOT_STARTED' });
  expect(soilArea.areaSize).toBeCloseTo(4.616, 2);

  for (const bad of [SQUARE.slice(0, 2), BOW_TIE, [...SQUARE, { lat: 91, lng: 0 }]]) {
    expect(await owner.refusal('soilAreas/create-area', { ...payload, polygon: bad })).toBe(
      '400 invalid_outline',
    );
    expect(await owner.refusal('soilAreas/redraw', { id: soilArea._id, polygons: bad })).toBe(
      '400 invalid_outline',
    );
  }
  expect(await owner.refusal('soilAreas/rename', { id: soilArea._id, name: ' ' })).toBe(
    '400 invalid_input',
  );
});

test('the lists agree, page from 0, and search without case or accents', async () => {
  const owner = await server.as('owner');
  const organizationId = await server.farmId();
  const made = Array.from({ length: 25 }, (_, index) => `Peñón ${index + 10}`);
  for (const name of made)
    await owner.post('soilAreas/create-area', { client: organizationId, name, polygon: SQUARE });
  const search = async (name, page) =>
    names(
      await owner.post('soilAreas/get-areas-by-client-pwa-filtered', {
        organizationId,
        name,
        page,
      }),
    );
  const forMap = async (page) =>
    names(await owner.post('soilAreas/get-areas-by-client-pwa-paged', { organizationId, page }));

  expect(await search('PENON', 0)).toEqual(made.slice(0, 24));
  expect(await search('penon', 1)).toEqual(made.slice(24));
  expect(await search('%', 0)).toEqual([]);
  const all = names(await owner.post('soilAreas/get-areas-by-client', { organizationId }));
  expect(all).toEqual(expect.arrayContaining(made));
  expect([await forMap(0), await forMap(1)]).toEqual([all, []]);
});

test('areas are found by their current crop and their name', async () => {
  const owner = await server.as('owner');
  const [vines, replanted] = [await field('Viña alta'), await field('Viña baja')];
  const plant = (area, cropCycle) =>
    owner.post('crops/update-crop-cycle', { ...CYCLE, area: area._id, cropCycle });
  await plant(vines, 'roses');
  await plant(replanted, 'roses');
  await plant(replanted, 'pecanNut');
  const find = async (filter) =>
    names(await owner.get(`soilAreas/get-area-client/${vines.client}/${filter}`));
  expect(await find('roses/all')).toEqual(['Viña alta']);
  expect(await find('roses,pecanNut/baja')).toEqual(['Viña baja']);
  expect(await find('all/vina')).toEqual(['Viña alta', 'Viña baja']);
});

test('redrawing replaces the outline and drops the targets left outside', async () => {
  const owner = await server.as('owner');
  const { _id: id } = await field('Redrawn');
  const [kept, lost] = [
    { lat: 21.0502, lng: -101.599 },
    { lat: 21.0518, lng: -101.5998 },
  ];
  const outside = { id, targetLocations: [{ lat: 0, lng: 0 }] };
  expect(await owner.refusal('soilAreas/set-targets', outside)).toBe('400 invalid_input');
  await owner.post('soilAreas/set-targets', { id, targetLocations: [kept, lost] });
  await owner.post('soilAreas/redraw', {
    id,
    areaSize: 1,
    location: INSIDE,
    polygons: SQUARE.slice(0, 3),
  });
  const { soilArea } = await owner.post('soilAreas/rename', { id, name: ' Half ' });
  expect(soilArea).toMatchObject({
    name: 'Half',
    polygon: SQUARE.slice(0, 3),
    targetLocations: [kept],
  });
  expect(soilArea.areaSize).toBeCloseTo(2.308, 2);
});

test('only an unused area is deleted, and any can be archived and restored', async () => {
  const owner = await server.as('owner');
  const organizationId = await server.farmId();
  const [free, sampled, planned] = [
    await field('Gone'),
    await field('Shelved'),
    await field('In a project'),
  ];
  await finishedSample(server, { area: sampled });
  const { database } = server.services;
  const project = {
    organizationId,
    metagenomicId: 'TEST',
    name: 'Trial',
    search: 'trial',
    status: 'NEW',
  };
  const [{ id: projectId }] = await database
    .insert(projects)
    .values({
      ...project,
      type: PROJECT_TYPES[0],
      variant: PROJECT_VARIANTS[0],
      crop: 'corn',
      createdBy: owner.user.userId,
    })
    .returning();
  await database.insert(projectZones).values({ projectId, areaId: planned._id, contrast: 'main' });

  expect(await owner.post('soilAreas/delete', { id: free._id })).toMatchObject({ code: 0 });
  expect(await owner.refusal(`soilAreas/${free._id}`)).toBe('404 not_found');
  expect(await owner.post('soilAreas/delete', { id: sampled._id })).toMatchObject({
    code: 1,
    reason: 'area_has_samples',
  });
  expect(await owner.refusal('soilAreas/delete', { id: planned._id })).toBe('409 in_use');

  const shelf = async (archived) =>
    names(
      await owner.post('soilAreas/get-areas-by-client-pwa-filtered', {
        organizationId,
        name: 'Shelved',
        archived,
      }),
    );
  await owner.post('soilAreas/archive', { id: sampled._id });
  expect([await shelf(false), await shelf(true)]).toEqual([[], ['Shelved']]);
  expect((await owner.get(`soilAreas/${sampled._id}`)).soilArea.samples).toHaveLength(1);
  await owner.post('soilAreas/archive', { id: sampled._id, archived: false });
  expect([await shelf(false), await shelf(true)]).toEqual([['Shelved'], []]);
});

test.each([
  ['worker', '403 forbidden'],
  ['lab', '403 forbidden'],
  ['neighbour', '404 not_found'],
])('%s cannot change the owner’s area', async (account, refusal) => {
  const { _id: id, client } = await field('Guarded');
  const api = await server.as(account);
  const body = {
    ...CYCLE,
    id,
    area: id,
    client,
    name: 'Mine',
    location: INSIDE,
    polygon: SQUARE,
    targetLocations: [],
  };
  const changes = [
    'create-area',
    'create-point-area',
    'rename',
    'redraw',
    'set-targets',
    'archive',
    'delete',
  ];
  for (const path of [...changes.map((change) => `soilAreas/${change}`), 'crops/update-crop-cycle'])
    expect(await api.refusal(path, body), path).toBe(refusal);
});

test('a crop cycle is checked, changed in place by its id, and otherwise added', async () => {
  const owner = await server.as('owner');
  const [area, other] = [await field('Cycled'), await field('Another')];
  const cropCycleId = area.cropCycles[0]._id;
  const form = { ...CYCLE, area: area._id };
  for (const [changes, refusal] of [
    [{ landUse: '' }, '400 invalid_input'],
    [{ cropCycle: '' }, '400 invalid_input'],
    [{ endDate: '2026/02/28' }, '400 invalid_input'],
    [{ startDate: '2026/02/30' }, '400 invalid_input'],
    [{ issueArea: SQUARE.slice(0, 2) }, '400 invalid_outline'],
    [{ cropCycleId: other.cropCycles[0]._id }, '404 not_found'],
  ])
    expect(await owner.refusal('crops/update-crop-cycle', { ...form, ...changes })).toBe(refusal);

  await owner.post('crops/update-crop-cycle', { ...form, cropCycleId, tonnageYield: '1,5' });
  const { soilArea } = await owner.post('crops/update-crop-cycle', { ...form, cropCycle: 'corn' });
  expect(soilArea.cropCycles.map(({ crop }) => [crop.cropName, crop.tonnageYield])).toEqual([
    ['strawberry', 1.5],
    ['corn', null],
  ]);
  expect((await owner.get(`crops/get-last-crop/${area._id}`)).cropCycle).toEqual(
    soilArea.cropCycles[1],
  );
  expect((await owner.post('crops/get-crop', { crop: cropCycleId })).cropCycle.plantDate).toBe(
    '2026-03-01',
  );
  expect(
    await (await server.as('neighbour')).refusal('crops/get-crop', { crop: cropCycleId }),
  ).toBe('404 not_found');
});

test('a loosely typed crop-cycle form means the same, and loses nothing', async () => {
  const owner = await server.as('owner');
  const { _id: area } = await field('Loose');
  const save = async (form) =>
    (await owner.post('crops/update-crop-cycle', { ...CYCLE, area, ...form })).soilArea;

  const { cropCycles } = await save({
    cropCycleId: '',
    irrigation: 'flood',
    shadow: 'OPEN_FIELD',
    management_2: false,
    issueArea: '',
    agriculturalManagementPractices: { TILLAGE: true, OTHER: 'false' },
    inputsOnCrop: {
      inputWeed: 'true',
      descriptionInputWeed: 'Hoeing',
      inputPest: { flag: 1, description: 'Neem' },
      inputAlgae: '',
    },
    detectedIssues: ['salinity'],
    tonnageYield: '1,5',
    tonnageYieldUnits: '',
  });
  expect(cropCycles.at(-1).irrigationSystem).toBe('wheeled');
  expect(cropCycles.at(-1).crop).toMatchObject({
    shadowMesh: 'Open field',
    agriculturalManagementPractices: ['TILLAGE'],
    inputsOnCrop: {
      inputWeed: true,
      inputWeedDescription: 'Hoeing',
      inputPest: true,
      inputPestDescription: 'Neem',
    },
    detectedIssues: { salinity: true },
    tonnageYield: 1.5,
  });

  const cleared = { landUse: 'sterile', startDate: 'Invalid date', cropCycle: {}, variety: false };
  expect(await save(cleared)).toMatchObject({ landUse: 'sterile', cropCycles });
  const unclear = { ...CYCLE, area, detectedIssues: { salinity: 'perhaps' } };
  expect(await owner.refusal('crops/update-crop-cycle', unclear)).toBe('400 invalid_input');
});

test('the crop catalogue is searched in three languages', async () => {
  const worker = await server.as('worker');
  const keys = async (search) =>
    (await worker.post('crops/crop-data-pwa', { search })).crops.map(({ cropName }) => cropName);
  expect((await keys()).length).toBeGreaterThanOrEqual(170);
  for (const word of ['STRAWB', 'fresa', 'morango'])
    expect(await keys(word)).toContain('strawberry');
  const { crop } = await worker.post(
    'crops/get-crop',
    { crop: 'avocado' },
    { 'accept-language': 'es' },
  );
  expect(crop).toMatchObject({ cropName: 'avocado', name: 'Aguacate' });
  expect(await worker.refusal('crops/get-crop', { crop: 'moonflower' })).toBe('404 not_found');
});
