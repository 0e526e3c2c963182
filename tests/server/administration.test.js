import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { CALLS } from '../../src/server/app/registry';
import { createWorld, EXAMPLES, send } from '../support/examples';
import { company } from '../support/examples/world';
import {
  finishedSample,
  INSIDE,
  MEASUREMENT,
  plantedArea,
  publishedSample,
  receivedSample,
  SQUARE,
  uploadPhoto,
} from '../support/field-work';
import { invite, newcomer } from '../support/people';
import { hoursLater, useServer } from '../support/server';

const demo = useServer();

test('a package sends samples to its laboratory until it is archived', async () => {
  const [admin, general, sampler] = await Promise.all(['admin', 'general', 'sampler'].map(demo.as));
  const { laboratory } = await admin.post('admin/add-laboratory', { name: 'Suelos del Sur' });
  const offer = { name: 'Nematodes', laboratoryId: laboratory._id, crops: ['strawberry'] };
  expect(await general.refusal('admin/add-package', { ...offer, crops: ['moss'] })).toBe(
    '400 invalid_input',
  );
  const { _id } = (await general.post('admin/add-package', offer)).package;
  const { container } = await finishedSample(demo, { packageEDAFO: _id });
  const receipt = ['lab/receive', { code: container.code }];
  expect(await (await demo.as('lab')).refusal(...receipt)).toMatch(/^404/);
  await (await newcomer(demo, admin, 'LAB_TECH', { companyId: laboratory._id })).post(...receipt);

  await general.post('admin/update-package', { ...offer, _id, archived: true });
  const { packages } = await sampler.get('package/get-by-distributor');
  expect(packages.map(({ name }) => name)).not.toContain('Nematodes');
  expect(await admin.refusal('admin/delete-laboratory', laboratory)).toBe('409 in_use');
});

test('an administrator must name the distributor, and a client of that one', async () => {
  const admin = await demo.as('admin');
  expect(await admin.refusal('admin/add-zone', { name: 'Coast' })).toBe('400 invalid_input');
  const [{ _id: laboratoryId }] = (await admin.get('admin/laboratories')).laboratories;
  const distributorId = (await demo.as('neighbour')).user.distributionOrganizationId;
  const mixed = { name: 'Mixed', laboratoryId, distributorId, clientId: await demo.farmId() };
  expect(await admin.refusal('admin/add-package', mixed)).toBe('404 not_found');
});

describe('the audit trail', () => {
  const trail = async (account, filters, headers) =>
    (await (await demo.as(account)).post('admin/audit', filters, headers)).events;

  test('is searched by person, record and reason, and keeps the names of deleted records', async () => {
    const general = await demo.as('general');
    const { zone } = await general.post('admin/add-zone', { name: 'Ciénega' });
    await general.post('admin/delete-zone', zone);
    expect(await trail('general', { search: 'CIENEGA' })).toMatchObject([
      { action: 'deleted', subjectName: 'Ciénega', actor: { name: 'Demo General Manager' } },
      { action: 'created' },
    ]);

    const sample = await receivedSample(demo, { name: 'El Peñón' });
    await (await demo.as('lab')).post('lab/reject', { sampleId: sample._id, reason: 'Bolsa rota' });
    const rejected = { subject: 'sample', from: 'RECEIVED', to: 'REJECTED' };
    for (const search of ['bolsa', 'penon', sample.container.code, 'lab manager']) {
      expect((await trail('owner', { search, subject: 'sample' }))[0], search).toMatchObject(
        rejected,
      );
    }
  });

  test('names a deleted record in its earlier events too', async () => {
    const world = await createWorld(demo);
    for (const [subject, name] of [
      ['project', 'deleteProject'],
      ['area', 'deleteArea'],
      ['log', 'deleteLogEntry'],
    ]) {
      const { as, input } = EXAMPLES[name];
      const { call } = CALLS.find((bound) => bound.name === name);
      await send(await demo.as(as), call, await input(world));
      const events = await trail('general', { subject });
      const [deletion] = events;
      expect(deletion, subject).toMatchObject({
        action: 'deleted',
        subjectName: expect.stringMatching(/\w/),
      });
      const earlier = events.filter(({ subjectId }) => subjectId === deletion.subjectId);
      expect(new Set(earlier.map(({ subjectName }) => subjectName)), subject).toEqual(
        new Set([deletion.subjectName]),
      );
    }
  });

  test('names nothing of another farm that has taken a deleted area’s id', async () => {
    const [owner, neighbour] = await Promise.all(['owner', 'neighbour'].map(demo.as));
    const _id = crypto.randomUUID();
    const create = (api, name) =>
      api.post('soilAreas/create-area', {
        _id,
        client: api.user.commercialOrganizationId,
        name,
        polygon: SQUARE,
      });
    await create(owner, 'Ours');
    await owner.post('soilAreas/delete', { id: _id });
    await create(neighbour, 'Quebrada');
    const namesFor = async (account, search) =>
      (await trail(account, { search }))
        .filter(({ subjectId }) => subjectId === _id)
        .map(({ subjectName }) => subjectName);
    expect(await namesFor('owner')).toEqual(['Ours', 'Ours']);
    expect(await namesFor('admin')).toEqual(['Quebrada', 'Ours', 'Ours']);
    expect(await namesFor('owner', 'quebrada')).toEqual([]);
    expect(await namesFor('neighbour', 'quebrada')).toEqual(['Quebrada']);
  });

  test('shows a laboratory nothing of an area whose id one of its samples has', async () => {
    const neighbour = await demo.as('neighbour');
    const { _id } = await plantedArea(neighbour, neighbour.user.commercialOrganizationId);
    await receivedSample(demo, { _id });
    const events = (await trail('lab', {})).filter(({ subjectId }) => subjectId === _id);
    expect([...new Set(events.map(({ subject }) => subject))]).toEqual(['sample']);
  });

  test('keeps a deleted prospect’s events from whoever asks for its id', async () => {
    const [general, seller] = await Promise.all(['general', 'seller'].map(demo.as));
    const { prospect } = await general.post('prospect/create-prospect', company());
    await general.post('prospect/delete-prospect', { _id: prospect._id });
    const again = { ...company(), _id: prospect._id };
    expect(await seller.refusal('prospect/create-prospect', again)).toBe('409 already_exists');
  });

  test('shows each manager their own company’s events', async () => {
    const managers = {
      general: 'SELLER',
      lab: 'LAB_TECH',
      owner: 'ORG_USER',
      neighbour: 'ORG_USER',
    };
    for (const [account, role] of Object.entries(managers)) {
      await invite(await demo.as(account), role, { name: 'Hired', lastName: account });
    }
    const hiredIn = async (account) =>
      (await trail(account, { search: 'hired' })).map(({ subjectName }) => subjectName.slice(6));
    expect(await hiredIn('admin')).toHaveLength(4);
    expect(await hiredIn('general')).toEqual(['owner', 'general']);
    for (const account of ['lab', 'owner', 'neighbour'])
      expect(await hiredIn(account)).toEqual([account]);
  });

  test('is narrowed to days in the reader’s time zone', async () => {
    const general = await demo.as('general');
    const day = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
    const hours = (Date.parse(`${day}T03:00Z`) - Date.now()) / 3_600_000;
    await hoursLater(demo, hours, () => general.post('admin/add-zone', { name: 'Night' }));
    const on = (zone) => trail('general', { from: day, to: day }, { 'time-zone': zone });
    expect(await on('Europe/Lisbon')).toMatchObject([{ subjectName: 'Night' }]);
    expect(await on('America/Mexico_City')).toEqual([]);
  });
});

describe('an organisation’s export', () => {
  async function exportOf(api, input) {
    const response = await fetch((await api.post('admin/export', input)).url);
    expect(response.headers.get('content-type')).toBe('application/zip');
    const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
    const table = (name) => JSON.parse(strFromU8(files[`json/${name}.json`]));
    const texts = Object.keys(files).filter((name) => !name.startsWith('files/'));
    return { files, table, text: texts.map((name) => strFromU8(files[name])).join('\n') };
  }

  test('holds its records and photos, and nothing unpublished, secret or foreign', async () => {
    const [admin, owner, lab, neighbour] = await Promise.all(
      ['admin', 'owner', 'lab', 'neighbour'].map(demo.as),
    );
    const photo = await uploadPhoto(await demo.as('sampler'));
    const subsamples = [{ ...INSIDE, subSamplePhoto: photo }];
    const published = await publishedSample(demo, { name: '=1+1', subsamples });
    const { _id: sampleId } = await receivedSample(demo);
    await lab.post('lab/save-measure', { ...MEASUREMENT, sampleId, pCTests: { ph: 3.14159 } });
    await plantedArea(neighbour, neighbour.user.commercialOrganizationId, 'Over the fence');

    const { files, table, text } = await exportOf(admin, { clientId: await demo.farmId() });
    const revision = table('revisions').find((row) => row.sampleId === published._id);
    expect(table('readings')).toContainEqual(
      expect.objectContaining({ revisionId: revision.id, test: 'ph', value: 7.6 }),
    );
    for (const name of [
      'log_entries',
      'crop_cycles',
      'doses',
      'projects',
      'audit_events',
      'users',
    ]) {
      expect(table(name).length, name).toBeGreaterThan(0);
    }
    for (const { name, bytes } of table('files'))
      expect(files[`files/${name}`]).toHaveLength(bytes);
    expect(Object.keys(files)).toContain(`${photo}.jpg`);
    const rows = Papa.parse(strFromU8(files['csv/areas.csv']), {
      header: true,
      skipEmptyLines: true,
    }).data;
    expect(rows.map(({ name }) => name)).toContain("'=1+1");
    const { features } = JSON.parse(strFromU8(files['areas.geojson']));
    const { geometry } = features.find(({ properties }) => properties.name === '=1+1');
    expect(geometry.coordinates[0]).toEqual(
      [...SQUARE, SQUARE[0]].map(({ lat, lng }) => [lng, lat]),
    );
    expect(text).not.toMatch(/3\.14159|scrypt|Over the fence|neighbour@/);
    expect((await exportOf(owner)).table('samples')).toEqual(table('samples'));
  });

  test('is broken off, and not passed off as whole, when the file store fails', async () => {
    const owner = await demo.as('owner');
    const { url } = await owner.post('admin/export');
    await (await fetch(url)).body.cancel();
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    vi.spyOn(demo.services.fileStore, 'get').mockRejectedValue(new Error('Away'));
    await expect((await fetch(url)).arrayBuffer()).rejects.toThrow();
    vi.restoreAllMocks();
    await owner.get('user/me');
  });

  test('loses no row between pages, and its link dies with its maker’s rights', async () => {
    const [general, companyId] = [await demo.as('general'), await demo.farmId()];
    const owner = await newcomer(demo, general, 'ORG_USER_ADMIN', { companyId });
    const before = (await exportOf(owner)).table('kits').length;
    for (const count of [480, 120])
      await general.post('kits/generate', { holder: companyId, count });
    const kits = (await exportOf(owner)).table('kits');
    expect([kits.length, new Set(kits.map(({ id }) => id)).size]).toEqual([
      before + 600,
      before + 600,
    ]);

    const { url } = await owner.post('admin/export');
    await general.post('admin/update-user', {
      ...owner.user,
      _id: owner.user.userId,
      role: 'ORG_USER',
    });
    expect((await fetch(url)).status).toBe(403);
  });
});
