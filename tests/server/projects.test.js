import { beforeAll, expect, test } from 'vitest';
import { PROJECT_STATUSES } from '../../src/domain/projects';
import { plantedArea, publishedSample, receivedSample } from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
const PRODUCT = {
  name: 'Tricho',
  doses: '1,5',
  type: 'Liquid',
  activeIngredient: 'Trichoderma',
  target: 'Fusarium',
};
let advisor, treated, control, design;

const create = async (changes) =>
  (await advisor.post('project/add', { ...design, ...changes })).project;
const move = async (account, { _id }, status) =>
  (await demo.as(account)).request('PUT', `project/change-status?projectId=${_id}`, { status });

beforeAll(async () => {
  advisor = await demo.as('advisor');
  const client = await demo.farmId();
  [treated, control] = [
    await plantedArea(advisor, client, 'Trial A'),
    await plantedArea(advisor, client, 'Trial B'),
  ];
  const [first, second] = (
    await advisor.post('soilAreas/crop-zones-search', {
      clientId: client,
      search: 'trial',
      page: 0,
    })
  ).cropZones;
  design = {
    client,
    name: 'Ensayo de raíz',
    projectType: 'MISS_TEST',
    variant: 'CONTRAST',
    crop: 'strawberry',
    phenologicalStage: 'Bloom',
    mainContrast: { name: 'Treated', cropZones: [first] },
    secondaryContrast: { name: 'Control', cropZones: [{ cropZoneName: second.cropZoneName }] },
    size: 999,
    status: 'ACCEPTED',
  };
});

test('a project starts NEW with the size of its zones, and is listed from page 1', async () => {
  const project = await create();
  expect(project).toMatchObject({
    status: 'NEW',
    size: 9.24,
    isContrast: true,
    assignedTo: { name: 'Demo Advisor' },
    secondaryContrast: { cropZones: [{ _id: control._id }] },
  });
  const query = `project/get-by-client?clientId=${design.client}&page=1&search=RAIZ`;
  expect(await (await demo.as('worker')).get(query)).toEqual({ projects: [project], pages: 1 });
  expect(
    await (await demo.as('neighbour')).refusal(`project/get-by-id?projectId=${project._id}`),
  ).toBe('404 not_found');
  expect(await (await demo.as('seller')).refusal(query)).toBe('403 forbidden');
  expect((await create({ variant: 'RASTER', secondaryContrast: undefined })).size).toBe(4.62);
});

test.each([
  [() => ({ projectType: 'MISS_SETUP', variant: 'RASTER' }), 'variant not_allowed'],
  [() => ({ phenologicalStage: '' }), 'phenologicalStage required'],
  [() => ({ mainContrast: { name: 'A', cropZones: [] } }), 'mainContrast.cropZones too_few'],
  [
    () => ({ secondaryContrast: { name: 'B', cropZones: [] } }),
    'secondaryContrast.cropZones too_few',
  ],
  [() => ({ secondaryContrast: design.mainContrast }), 'secondaryContrast.cropZones repeated'],
  [() => ({ products: [{ ...PRODUCT, name: 'Eleven long' }] }), 'products.0.name too_long'],
])('%# is refused', async (changes, fault) => {
  const { body } = await advisor.request('POST', 'project/add', { ...design, ...changes() });
  expect(body.fields.map(({ path, reason }) => `${path} ${reason}`)).toEqual([fault]);
});

test('each status allows only its own moves, each to the right people', async () => {
  const project = await create();
  const path = [
    ['PROCESSING', 'advisor', 'owner', ['PROCESSING']],
    ['IN_REVIEW', 'advisor', 'worker', ['NEW', 'IN_REVIEW']],
    ['NEW', 'manager', 'advisor', ['NEW', 'IN_PROGRESS']],
    ['PROCESSING', 'advisor', 'owner', ['PROCESSING']],
    ['IN_REVIEW', 'advisor', 'owner', ['NEW', 'IN_REVIEW']],
    ['IN_PROGRESS', 'manager', 'advisor', ['NEW', 'IN_PROGRESS']],
    ['COMPLETED', 'advisor', 'owner', ['COMPLETED']],
    ['ACCEPTED', 'owner', 'manager', ['ACCEPTED']],
  ];
  for (const [status, may, mayNot, possible] of path) {
    for (const other of PROJECT_STATUSES.filter((candidate) => !possible.includes(candidate))) {
      expect((await move('admin', project, other)).status).toBe(409);
    }
    expect((await move(mayNot, project, status)).status).toBe(403);
    expect((await move(may, project, status)).body.project.status).toBe(status);
  }
  expect(
    await advisor.refusal(`project/add-farm-description?projectId=${project._id}`, {}, 'PUT'),
  ).toBe('409 wrong_status');
});

test('once it is not NEW its design is fixed, but its words and dates are not', async () => {
  const project = await create();
  const at = (call) => `project/${call}?projectId=${project._id}`;
  expect((await advisor.put(at('update'), { ...design, crop: 'tomato' })).project.crops).toEqual([
    'tomato',
  ]);
  expect(
    await advisor.refusal(at('update'), { ...design, revision: project.revision }, 'PUT'),
  ).toBe('409 edit_conflict');
  await move('advisor', project, 'PROCESSING');
  const swapped = {
    mainContrast: design.secondaryContrast,
    secondaryContrast: design.mainContrast,
  };
  for (const changes of [{}, { crop: 'tomato', ...swapped }])
    expect(await advisor.refusal(at('update'), { ...design, ...changes }, 'PUT')).toBe(
      '409 wrong_status',
    );
  await advisor.put(at('update'), { ...design, crop: 'tomato', name: 'Renamed' });
  await advisor.put(at('add-farm-description'), { farmDescription: 'Clay' });

  const manager = (await advisor.get(at('staff'))).staff.find(
    ({ name }) => name === 'Demo Manager',
  );
  const details = {
    assignedTo: manager._id,
    samplingStartDate: '01/03/2027',
    projectEndDate: '2027-06-30',
  };
  expect(
    await advisor.refusal(
      at('update-details'),
      { ...details, projectEndDate: '2027-02-28' },
      'PUT',
    ),
  ).toBe('400 invalid_input');
  expect(
    await advisor.refusal(
      at('update-details'),
      { assignedTo: (await demo.as('neighbour')).user.userId },
      'PUT',
    ),
  ).toBe('404 not_found');
  await advisor.put(at('update-details'), details);
  expect((await advisor.get(at('get-by-id'))).project).toMatchObject({
    projectName: 'Renamed',
    farmDescription: 'Clay',
    assignedTo: manager,
    samplingStartDate: '2027-03-01',
  });
});

test('an application is added once and removed', async () => {
  const { _id, products } = await create({
    projectType: 'PRODUCT_SETUP',
    phenologicalStage: null,
    products: [PRODUCT],
  });
  const application = { ...products[0], uuid: crypto.randomUUID(), applicationDate: '2026/01/05' };
  const add = `project/add-application?projectId=${_id}`;
  expect((await advisor.put(add, application)).project.applications).toEqual([
    {
      ...application,
      _id: expect.any(String),
      doses: 1.5,
      applicationDate: '2026-01-05',
      isPlan: false,
    },
  ]);
  expect(await advisor.refusal(add, application, 'PUT')).toBe('409 already_exists');
  expect(
    (
      await advisor.put('project/remove-application', {
        projectId: _id,
        uuidToRemove: application.uuid,
      })
    ).project.applications,
  ).toEqual([]);
});

test("the comparison has each zone's latest published result, and no draft", async () => {
  const { _id } = await create();
  await advisor.put('project/update-details', { projectId: _id, samplingStartDate: '2026-01-01' });
  await publishedSample(demo, {
    area: treated,
    dateTaken: '2026-01-01',
    measurement: { pCTests: { ph: 8 } },
  });
  await publishedSample(demo, { area: treated });
  const { _id: sampleId } = await receivedSample(demo, { area: control });
  await (await demo.as('lab')).post('lab/save-measure', { sampleId, pCTests: { ph: 5 } });

  const { main, secondary } = await (
    await demo.as('owner')
  ).get(`project/comparison?projectId=${_id}`);
  expect(main).toMatchObject({
    zones: 1,
    ph: 7.6,
    samples: [{ name: 'Trial A' }, { name: 'Trial A' }],
  });
  expect(main.organisms).toContainEqual({
    name: 'Verticillium dahliae',
    tested: 1,
    detected: 0,
    concentration: null,
    umc: '',
  });
  expect(secondary).toMatchObject({ zones: 0, ph: null, samples: [{ status: 'MEASURING' }] });
});
