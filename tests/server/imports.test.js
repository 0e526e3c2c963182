import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBatches } from '../../src/domain/batches';
import { writeKml } from '../../src/formats/boundaries/write';
import { readAs } from '../../src/formats/readers';
import {
  MEASUREMENT,
  publishedSample,
  receivedSample,
  SQUARE,
  uploadPhoto,
} from '../support/field-work';
import { valuationWith } from '../support/lab-work';
import { realFiles } from '../support/real-files';
import { useServer } from '../support/server';
import { square } from '../support/shapes';

const demo = useServer();
const area = (name, ...coordinates) => ({ name, geometry: { type: 'MultiPolygon', coordinates } });
const areasOf = async (api, organizationId) =>
  (await api.post('soilAreas/get-areas-by-client', { organizationId })).soilAreas;

test('areas arrive unassigned with their holes, and a second import adds nothing', async () => {
  const [owner, client] = [await demo.as('owner'), await demo.farmId()];
  const plain = square(-50.1234567, 0, 0.01);
  const areas = [
    area(
      'Imported A',
      [square(-51, 0, 0.01), square(-50.998, 0.002, 0.005)],
      [square(-52, 0, 0.005)],
    ),
    area('Imported B', [plain]),
    area('B backwards', [plain.toReversed()]),
    area('Bow tie', [
      [
        [0, 0],
        [0.01, 0.01],
        [0.01, 0],
        [0, 0.02],
      ],
    ]),
    { name: 'Imported C', location: { lat: 1, lng: 2 } },
  ];
  const replies = await Promise.all(
    [1, 2].map(() => owner.post('soilAreas/import', { client, areas })),
  );
  expect(replies.sort((a, b) => b.added - a.added)).toMatchObject([
    {
      added: 3,
      addedIds: Array(3).fill(expect.any(String)),
      skipped: [
        { index: 2, reason: 'exists' },
        { index: 3, reason: 'crossed' },
      ],
    },
    { added: 0 },
  ]);
  const [a, b, c] = (await areasOf(owner, client)).filter(({ name }) =>
    name.startsWith('Imported'),
  );
  expect([a.status, a.areaSize, a.polygon.length]).toEqual([
    'NOT_ASSIGNED',
    expect.closeTo(123.64, 1),
    4,
  ]);
  expect(a.geometry.coordinates.map(({ length }) => length)).toEqual([2, 1]);
  expect([b.polygon[0].lng, c.location]).toEqual([-50.1234567, { lat: 1, lng: 2 }]);

  await owner.post('soilAreas/redraw', {
    id: b._id,
    polygons: SQUARE.map(({ lat, lng }) => ({ lat: -lat, lng })),
  });
  expect((await owner.post('soilAreas/import', { client, areas })).added).toBe(0);
  const exported = await readAs('boundaries', Buffer.from(writeKml(await areasOf(owner, client))));
  const again = exported.areas.map(({ geometry }) => ({ name: 'Again', geometry }));
  expect(again.length).toBeGreaterThan(4);
  expect((await owner.post('soilAreas/import', { client, areas: again })).added).toBe(0);

  const neighbour = await demo.as('neighbour');
  expect(await neighbour.refusal('soilAreas/import', { client, areas })).toBe('404 not_found');
  const own = { client: neighbour.user.commercialOrganizationId, areas };
  expect((await neighbour.post('soilAreas/import', own)).added).toBe(3);
  const junk = { client, areas: [area('Junk', [[['1', null]]])] };
  expect(await owner.refusal('soilAreas/import', junk)).toBe('400 invalid_input');
});

const AWKWARD = realFiles('boundaries').filter(
  ({ holes, polygon_features: count }) => holes > 1 && count < 1000,
);

test.skipIf(AWKWARD.length === 0)(
  'the server takes whatever the preview showed of real files',
  async () => {
    const neighbour = await demo.as('neighbour');
    for (const { path, assumed_crs: crs } of AWKWARD) {
      const found = await readAs('boundaries', readFileSync(path), { crs });
      for (const areas of inBatches(
        found.areas.map(({ geometry }) => ({ name: 'Real', geometry })),
        500,
      )) {
        const reply = await neighbour.post('soilAreas/import', {
          client: neighbour.user.commercialOrganizationId,
          areas,
        });
        expect(reply.skipped.filter(({ reason }) => reason !== 'exists')).toEqual([]);
      }
    }
  },
);

test('results join their drafts unpublished, all or none', async () => {
  const technician = await demo.as('technician');
  const [first, second, done] = [
    await receivedSample(demo),
    await receivedSample(demo),
    await publishedSample(demo),
  ];
  const draftOf = async ({ _id }) => (await technician.get(`lab/worksheet/${_id}`)).measurement;
  const soil = { ph: 6.5, organicMaterial: 0.5, details: { organicMaterial: { qualifier: '<' } } };
  const measurements = [first, second].map(({ _id }) => ({
    sampleId: _id,
    ...MEASUREMENT,
    pCTests: soil,
  }));

  const tooLate = { measurements: [...measurements, { sampleId: done._id, pCTests: soil }] };
  expect(await technician.refusal('lab/import-results', tooLate)).toBe('409 wrong_status');
  expect(await draftOf(first)).toBe(null);
  expect(await technician.post('lab/import-results', { measurements })).toEqual({ saved: 2 });
  const plate = { microbiological: { notDetecteds: [{ name: 'FUSARIUM OXYSPORUM' }] } };
  const retest = { pCTests: { organicMaterial: 0.7 } };
  await technician.post('lab/import-results', {
    measurements: [
      { sampleId: first._id, ...plate },
      { sampleId: second._id, ...retest },
    ],
  });

  expect(await draftOf(first)).toMatchObject({
    publishedAt: null,
    pCTests: soil,
    microbiological: {
      threats: [],
      beneficials: [{ cq: 25 }],
      notDetecteds: [{ name: 'Verticillium dahliae' }, { cq: null }],
    },
  });
  expect((await draftOf(second)).pCTests).toMatchObject({
    ph: 6.5,
    organicMaterial: 0.7,
    details: { organicMaterial: { qualifier: null } },
  });
  const { samples } = await technician.get('lab/import-setup');
  const stateOf = ({ _id }) =>
    samples.filter((open) => open._id === _id).map(({ stage, hasDraft }) => [stage, hasDraft]);
  expect([first, done].map(stateOf)).toEqual([[['measure', true]], [['valuation', false]]]);
  expect(await (await demo.as('owner')).refusal('lab/import-results', { measurements })).toBe(
    '403 forbidden',
  );
});

test('an imported valuation keeps the draft’s photos and its other strains', async () => {
  const lab = await demo.as('lab');
  const { _id: sampleId } = await publishedSample(demo);
  await lab.post('lab/save-valuation', { sampleId, ...valuationWith(await uploadPhoto(lab)) });
  const regionalized = [
    { name: 'Fusarium F-7', confrontations: [{ name: 'Trichoderma T-1', percentage: 80 }] },
  ];
  const phosphorus = [
    { name: 'Bacillus B-2', solubilization: 3, isControl: false },
    { name: 'Blank', isControl: true },
  ];
  await lab.post('lab/import-results', {
    valuations: [{ sampleId, regionalized, nutritionTests: { phosphorus } }],
  });

  const { valuation } = await lab.get(`lab/worksheet/${sampleId}`);
  const photo = expect.stringContaining('/files/');
  expect(valuation.regionalized).toMatchObject([
    { image: photo, confrontations: [{ percentage: 80, image: photo }, { percentage: -4 }] },
  ]);
  expect(valuation.nutritionTests.phosphorus).toMatchObject([
    { name: 'Blank', isControl: true },
    { solubilization: 3, img: photo },
  ]);
  expect(valuation.biostimulationTests.AIA).toHaveLength(3);
});

test('a laboratory remembers its mappings, adding each plate’s assays', async () => {
  const lab = await demo.as('lab');
  const mapping = { signature: '3-ab', columns: [{ role: 'unit:mo', column: 'g/dm³' }] };
  const assays = [
    { assay: 'fox', organism: 'Fusarium oxysporum' },
    { assay: 'ipc', organism: '' },
  ];
  for (const assay of assays)
    await lab.post('lab/import-results', { mapping: { ...mapping, assays: [assay] } });
  expect((await (await demo.as('technician')).get('lab/import-setup')).mappings).toEqual([
    { ...mapping, assays },
  ]);
});

test('clients are added once, assigned to their seller, and invited only on request', async () => {
  const seller = await demo.as('seller');
  const clients = [
    { companyName: 'Huerta Importada', email: 'huerta@farm.example' },
    { companyName: 'Granja Importada' },
  ];
  const again = [
    ...clients,
    { companyName: 'HUERTA IMPORTADA' },
    { companyName: 'Vivero Importado', email: 'vivero@farm.example' },
    { companyName: 'Finca Importada' },
  ];
  expect(await seller.post('prospect/import', { kind: 'client', clients })).toEqual({
    added: 2,
    addedIds: Array(2).fill(expect.any(String)),
    existing: 0,
    invited: 0,
  });
  const advisor = await demo.as('advisor');
  expect(
    await advisor.post('prospect/import', { kind: 'client', invite: true, clients: again }),
  ).toEqual({ added: 2, addedIds: Array(2).fill(expect.any(String)), existing: 3, invited: 1 });
  const listed = await seller.post('user/get-clients', { search: 'importad' });
  expect(listed.clients.map(({ companyName }) => companyName)).toEqual([
    'Granja Importada',
    'Huerta Importada',
  ]);
  const elsewhere = {
    kind: 'client',
    clients,
    distributor_id: (await demo.as('neighbour')).user.distributionOrganizationId,
  };
  expect(await seller.refusal('prospect/import', elsewhere)).toBe('404 not_found');
});

test('a postal table replaces the codes that it has, and only an administrator imports one', async () => {
  const [admin, general] = [await demo.as('admin'), await demo.as('general')];
  const place = { name: 'Peñón "Alto"', province: 'León', state: 'Guanajuato' };
  const codes = [
    { country: 'mx', code: '37680', places: [place, place] },
    { country: 'PT', code: '1000-001', places: [place] },
  ];
  expect(await general.refusal('postal/import', { codes })).toBe('403 forbidden');
  await admin.post('postal/import', { codes });
  expect((await general.get('zip-code-data/37680')).data).toEqual([place]);
  await admin.post('postal/remove', { country: 'PT' });
  expect((await admin.get('postal/tables')).tables).toEqual([
    { country: 'MX', codes: 1, places: 1 },
  ]);
});
