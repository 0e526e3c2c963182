import { beforeAll, expect, test, vi } from 'vitest';
import * as calls from '../../src/contract';
import { check } from '../../src/contract/toolkit';
import { newId } from '../../src/domain/ids';
import { summaryOf } from '../../src/offline/summaries';
import { commands, localPhotos } from '../support/commands';
import { finishedSample, INSIDE, plantedArea, SQUARE, unusedKit } from '../support/field-work';
import { NETWORK, newPhone } from '../support/phone';
import { useServer } from '../support/server';

const demo = useServer();
let sampler, client;
beforeAll(async () => ([sampler, client] = [await demo.as('sampler'), await demo.farmId()]));

async function prepared(options) {
  const phone = newPhone(demo.url, sampler, options);
  const pack = await phone.openTab().packs.prepare(client);
  return { phone, pack, tab: phone.openTab() };
}
const mapOf = async (tab) =>
  (await tab.call(calls.listAreasForMap, { organizationId: client })).soilAreas;
const idsIn = (reply) =>
  Object.values(reply)[0]
    .map(({ _id }) => _id)
    .sort();

test('a prepared phone answers what the server would', async () => {
  const { phone, pack, tab } = await prepared();
  const areas = await mapOf(tab);
  expect(pack).toMatchObject({
    name: 'Rancho Los Mezquites',
    areas: areas.length,
    imagery: 'none',
  });
  expect(pack.kits).toBeGreaterThanOrEqual(300);
  const { _id: areaId, name } = areas.find(({ samples }) => samples.length > 0);

  const reads = [
    [calls.searchAreas, { organizationId: client, name: name.slice(1).toUpperCase() }],
    [calls.listSamples, { areaId }],
    [calls.listSamples, { client, status: 'NOT_STARTED' }],
    [calls.listSampleSummaries, { areaId }],
    [calls.listAreaSamples, { id: areaId }],
    [calls.listClientLog, { client, type: 'CLIENT' }],
    [calls.listKitCodes, { client, search: '001', page: 0 }],
    [calls.listDistributorPackages, { client }],
    [calls.listClients, { search: 'mezquites' }],
  ];
  phone.network = NETWORK.down;
  for (const [call, input] of reads) {
    const path = call.path.replace('{id}', input.id);
    const truth = await (call.method === 'GET'
      ? sampler.get(`${path}?client=${client}`)
      : sampler.post(path, input));
    expect(idsIn(truth), path).not.toEqual([]);
    expect(idsIn(await tab.call(call, input)), path).toEqual(idsIn(truth));
  }
  const { soilArea } = await sampler.get(`soilAreas/${areaId}`);
  expect((await tab.call(calls.getArea, { id: areaId })).soilArea.cropCycles).toEqual(
    soilArea.cropCycles,
  );
  await expect(tab.call(calls.getCustody, { sampleId: newId() })).rejects.toMatchObject({
    reason: 'offline',
  });

  await tab.packs.remove(client);
  await expect(mapOf(tab)).rejects.toMatchObject({ reason: 'offline' });
});

test('unsent records show at once, and are what the server then makes of them', async () => {
  const { phone, tab } = await prepared();
  phone.network = NETWORK.down;
  const area = { _id: newId(), client };
  const [sampleId, entryId] = [newId(), newId()];
  const kits = async () =>
    (await tab.call(calls.listKitCodes, { client })).containers.map(({ code }) => code);
  const [kit] = await kits();
  await tab.call(...commands.area(area));
  await tab.call(calls.setAreaTargets, {
    id: area._id,
    targetLocations: [
      { lat: 21.0505, lng: -101.5985 },
      { ...INSIDE, lat: 21.0519, lng: -101.5999 },
    ],
  });
  await tab.call(calls.redrawArea, {
    id: area._id,
    polygons: SQUARE.slice(0, 3),
    outlineVersion: newId(),
  });
  await tab.call(calls.renameArea, { id: area._id, name: 'Renamed' });
  await tab.call(...commands.cycle(area, { irrigation: 'drip' }));
  await tab.call(...commands.sample(area, kit, localPhotos(1), sampleId));
  await tab.call(...commands.entry(area, localPhotos(1), entryId));

  const read = async () => ({
    ...(await tab.call(calls.getArea, { id: area._id })),
    ...(await tab.call(calls.listSamples, { areaId: area._id })),
    ...(await tab.call(calls.listAreaLog, { areaId: area._id, page: 0 })),
  });
  const forecast = await read();
  expect(check(calls.getArea.response, forecast).faults).toBeUndefined();
  expect([...tab.outbox.state().marks.keys()].sort()).toEqual([area._id, sampleId, entryId].sort());
  expect(forecast.logBooks[0].photographicEvidence[0].img).toMatch(/^blob:/);
  expect(await kits()).not.toContain(kit);

  // The server can be read before it has been sent anything.
  phone.network = (pass, path) => (path === calls.createArea.path ? NETWORK.fault() : pass());
  await tab.outbox.sync();
  expect(await mapOf(tab)).toContainEqual(forecast.soilArea);
  expect(await read()).toEqual(forecast);

  phone.network = NETWORK.good;
  await tab.outbox.sync();
  phone.network = NETWORK.down;
  const truth = await read();
  expect(forecast.soilArea).toEqual({ ...truth.soilArea, status: 'VALIDATION_PENDING' });
  expect(truth.soilArea.targetLocations).toHaveLength(1);
  const { name, status, dateTaken, container } = forecast.samples[0];
  expect(truth.samples).toMatchObject([
    { _id: sampleId, name, status, dateTaken, container: { code: container.code } },
  ]);
  expect({ ...truth.logBooks[0], photographicEvidence: [] }).toEqual({
    ...forecast.logBooks[0],
    photographicEvidence: [],
  });
  expect(await kits()).not.toContain(kit);
});

test.each([
  ['a captive portal', NETWORK.portal, 'bad_reply'],
  ['a signal that carries nothing', NETWORK.silence, 'timeout'],
])(
  'behind %s the phone answers, says why, and reloads once it is through',
  async (_name, network, reason) => {
    const { phone, pack, tab } = await prepared({ timing: { read: 50, probe: 1000 } });
    phone.network = network;
    expect(await mapOf(tab)).toHaveLength(pack.areas);
    expect(tab.outbox.state().unreachable).toBe(reason);

    const onStale = vi.fn();
    tab.onStale(onStale);
    phone.network = NETWORK.good;
    await expect
      .poll(async () => (await tab.outbox.sync(), tab.outbox.state().unreachable))
      .toBeNull();
    expect(onStale).toHaveBeenCalledWith(expect.arrayContaining(['areas']));
  },
);

test('an area that is deleted or archived elsewhere leaves the phone at the next sight of the map', async () => {
  const gone = [await plantedArea(sampler, client), await plantedArea(sampler, client)];
  const { phone, pack, tab } = await prepared();
  await sampler.post('soilAreas/delete', { id: gone[0]._id });
  await sampler.post('soilAreas/archive', { id: gone[1]._id });
  await mapOf(tab);
  phone.network = NETWORK.down;
  await expect.poll(() => mapOf(tab)).toHaveLength(pack.areas - 2);
});

test('with storage full, preparing says so and reading goes on', async () => {
  const phone = newPhone(demo.url, sampler);
  const tab = phone.openTab();
  phone.fillStorage();
  await expect(tab.packs.prepare(client)).rejects.toMatchObject({ reason: 'storage_full' });
  expect(await tab.packs.list()).toEqual([]);
  expect((await mapOf(tab)).length).toBeGreaterThan(0);
});

test('a list of samples that was only looked at shows with no signal, with unsent work on top', async () => {
  const area = await plantedArea(sampler, client);
  const { _id: sampleId } = await finishedSample(demo, { area });
  const phone = newPhone(demo.url, sampler);
  const tab = phone.openTab();
  const listed = async () =>
    (await tab.call(calls.listSampleSummaries, { areaId: area._id })).samples;
  await tab.call(calls.getArea, { id: area._id });
  await tab.call(calls.getSample, { id: sampleId });
  await sampler.post(calls.cancelSample.path, { sampleId, reason: 'Spilt' });
  await finishedSample(demo, { area });
  const online = await listed();

  phone.network = NETWORK.down;
  await tab.outbox.sync();
  // The list is newer than the copy of the whole sample.
  await expect.poll(listed).toEqual(online);
  await tab.call(...commands.sample(area, await unusedKit(sampler, client), localPhotos(2)));
  const [unsent, ...others] = await listed();
  expect([unsent, others]).toMatchObject([{ pointCount: 2, photoCount: 2 }, online]);
});

test("the server's summaries are those that the phone makes of the whole samples", async () => {
  for (const input of [{ client }, { client, status: 'NOT_STARTED' }, { search: 'a', page: 1 }]) {
    const { samples } = await sampler.post(calls.listSamples.path, input);
    const reply = await sampler.post(calls.listSampleSummaries.path, input);
    expect(reply.samples).toEqual(samples.map(summaryOf));
    expect(samples).not.toEqual([]);
    expect(JSON.stringify(reply).length).toBeLessThan(20_000);
  }
});
