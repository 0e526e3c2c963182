import { eq, inArray } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { renameArea } from '../../src/contract/farms/area-changes';
import { startSampling } from '../../src/contract/sampling/sampling';
import {
  endVisit,
  skipPart,
  startVisit,
  takeBag,
  undoBag,
} from '../../src/contract/sampling/visits';
import { newId } from '../../src/domain/ids';
import { seededRandom } from '../../src/domain/random';
import * as t from '../../src/server/platform/db/schema';
import { signIn } from '../support/api';
import { commands, localPhotos } from '../support/commands';
import { NETWORK, newPhone } from '../support/phone';
import { useServer } from '../support/server';
import { bagOf, dividedArea, visitStart } from '../support/visits';

const SCHEDULES = Number(process.env.EDAFO_FAULT_RUNS ?? 200);
const FIRST_SEED = Number(process.env.EDAFO_FAULT_SEED ?? 1);

const demo = useServer();
const met = new Set();
let sampler, endedToken, client;

beforeAll(async () => {
  [sampler, client] = [await demo.as('sampler'), await demo.farmId()];
  const ended = await signIn(demo.url, 'sampler');
  await ended.get('logout/');
  endedToken = ended.token;
});

async function newKit(seed, bag = 9) {
  const code = `9${bag}${String(seed).padStart(12, '0')}`;
  const distributorId = sampler.user.distributionOrganizationId;
  await demo.services.database.insert(t.kits).values({ code, distributorId });
  return code;
}

/** Some of a day's work, each step building on those before, and what the server must end up with. */
async function planDay(seed, chance) {
  const area = { _id: newId(), client };
  const names = [`Field ${seed}`];
  const steps = [commands.area(area, names[0])];
  const day = { area, names, steps, samples: [], entries: [], photos: [] };
  const withPhotos = (count) => {
    const photos = localPhotos(count);
    day.photos.push(...photos.map(({ id }) => id));
    return photos;
  };
  for (let count = 0; count < 2 && chance(0.25); count++) {
    names.push(`Field ${seed}, name ${count}`);
    steps.push([renameArea, { id: area._id, name: names.at(-1) }, { key: newId() }]);
  }
  if (chance(0.6)) {
    const [_id, photos] = [newId(), withPhotos(chance(0.5) ? 3 : 1)];
    steps.push(commands.cycle(area));
    if (chance(0.5)) steps.push([startSampling, { _id, areaId: area._id }, { key: newId() }]);
    steps.push(commands.sample(area, await newKit(seed), photos, _id));
    day.samples.push({ id: _id, status: 'VALIDATED', photos: photos.map(({ id }) => id) });
  }
  if (day.samples.length === 0 || chance(0.2)) {
    const [_id, photos] = [newId(), withPhotos(1)];
    steps.push(commands.entry(area, photos, _id));
    day.entries.push({ id: _id, photos: photos.map(({ id }) => id) });
  }
  return day;
}

/** A visit to an area that the office has divided: a wrong scan is undone, and its kit is used again. */
async function planVisit(seed, chance) {
  const area = await dividedArea(sampler, client, 120);
  const start = visitStart(area);
  const ids = { areaId: area._id, visitId: start._id };
  const [kit, otherKit] = [await newKit(seed, 1), await newKit(seed, 2)];
  const [wrong, ...bags] = [bagOf(start, 2, kit), bagOf(start, 1, kit), bagOf(start, 2, otherKit)];
  const isOver = chance(0.7);
  const steps = [
    [startVisit, start],
    [takeBag, wrong],
    [undoBag, { areaId: area._id, sampleId: wrong._id, folio: kit }],
    ...bags.map((bag) => [takeBag, bag]),
    [skipPart, { ...ids, part: 3, reason: 'Flooded' }],
    ...(isOver ? [[endVisit, { ...ids, isOver }]] : []),
  ].map((step) => [...step, { key: newId() }]);

  async function check(label) {
    const { visit } = (await sampler.get(`visits/of-area/${area._id}`)).visited;
    const { status, samples } = (await sampler.get(`soilAreas/${area._id}`)).soilArea;
    expect({ status, samples: samples.length, ...visit }, label).toMatchObject({
      status: isOver ? 'COMPLETED' : 'IN_PROGRESS',
      samples: 3,
      bags: bags.map(({ _id, part, folio }) => ({ _id, part, code: folio })),
      skips: [{ part: 3 }],
    });
  }
  return { steps, check };
}

/** Something goes wrong with a share of the requests. Returns the requests that are still on their way. */
function misbehave(phone, random) {
  const share = random(0.15, 0.55);
  const stragglers = [];
  const faults = {
    down: NETWORK.down,
    lostReply: NETWORK.lostReply,
    portal: NETWORK.portal,
    fault: NETWORK.fault,
    badGateway: NETWORK.badGateway,
    cutOff: NETWORK.cutOff,
    straggler: (pass) => (stragglers.push(pass), NETWORK.down()),
    reloadBeforeArrival: (_pass, _path, tab) => (tab.kill(), NETWORK.down()),
    reloadBeforeReply: (pass, _path, tab) => pass().finally(tab.kill),
    tokenExpiry: (pass) => ((phone.token = endedToken), pass()),
    closedDatabase: (pass) => (phone.closeDatabases(), pass()),
  };
  phone.network = (pass, path, tab) => {
    if (random() > share) return pass();
    const [name, fault] = Object.entries(faults)[Math.floor(random(0, Object.keys(faults).length))];
    if (path === 'samples/upload-image') met.add(`${name} in an upload`);
    else if (path !== 'health') met.add(`${name} in a command`);
    return fault(pass, path, tab);
  };
  return stragglers;
}

async function onServer({ area, photos }) {
  const rows = (table, column, value) =>
    demo.services.database.select().from(table).where(eq(column, value));
  const photosOf = async (table, column, id, key) =>
    (await rows(table, column, id)).sort((a, b) => a.position - b.position).map((row) => row[key]);
  const events = await rows(t.auditEvents, t.auditEvents.subjectId, area._id);
  const samples = await rows(t.samples, t.samples.areaId, area._id);
  const entries = await rows(t.logEntries, t.logEntries.areaId, area._id);
  return {
    name: (await rows(t.areas, t.areas.id, area._id))[0]?.name,
    namings: events.filter(({ action }) => ['created', 'renamed'].includes(action)).length,
    cycles: (await rows(t.cropCycles, t.cropCycles.areaId, area._id)).length,
    files: (await demo.services.database.select().from(t.files).where(inArray(t.files.id, photos)))
      .length,
    samples: await Promise.all(
      samples.map(async ({ id, status }) => ({
        id,
        status,
        photos: await photosOf(t.subsamples, t.subsamples.sampleId, id, 'photoId'),
      })),
    ),
    entries: await Promise.all(
      entries.map(async ({ id }) => ({
        id,
        photos: await photosOf(t.logPhotos, t.logPhotos.entryId, id, 'fileId'),
      })),
    ),
  };
}

async function runSchedule(seed) {
  const random = seededRandom(seed * 7919);
  const chance = (share) => random() < share;
  const day = await planDay(seed, chance);
  const visit = seed % 5 === 0 ? await planVisit(seed, chance) : null;
  const phone = newPhone(demo.url, sampler, { hasLocks: chance(0.7) });
  const tabs = Array.from({ length: chance(0.5) ? 2 : 1 }, phone.openTab);
  const living = (index) => (tabs[index].isAlive ? tabs[index] : (tabs[index] = phone.openTab()));
  const syncAll = () =>
    Promise.all(tabs.map((_tab, index) => living(index).unlessDead(tabs[index].outbox.sync())));

  const stragglers = misbehave(phone, random);
  const badNetwork = phone.network;
  if (chance(0.4)) phone.network = NETWORK.down;
  for (const step of [...day.steps, ...(visit?.steps ?? [])]) {
    // A user whose tab died under a save finds the draft, and saves it again.
    for (let outcome = 'died'; outcome === 'died';) {
      const tab = living(Math.floor(random(0, tabs.length)));
      outcome = await tab.unlessDead(tab.call(...step));
    }
  }

  phone.network = badNetwork;
  for (let round = 0; round < 60 && (await living(0).outbox.exportItems()).length > 0; round++) {
    if (chance(0.6)) phone.token = sampler.token;
    await Promise.all([syncAll(), chance(0.3) && stragglers.shift()?.()]);
  }
  Object.assign(phone, { network: NETWORK.good, token: sampler.token });
  await syncAll();
  for (const pass of stragglers) await pass();

  expect(await living(0).outbox.exportItems(), `seed ${seed}`).toEqual([]);
  expect(await onServer(day), `seed ${seed}`).toEqual({
    name: day.names.at(-1),
    namings: day.names.length,
    cycles: day.samples.length,
    files: day.photos.length,
    samples: day.samples,
    entries: day.entries,
  });
  await visit?.check(`seed ${seed}`);
  phone.switchOff();
}

test(
  `over ${SCHEDULES} schedules of faults, nothing is lost and nothing is doubled`,
  async () => {
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SCHEDULES; seed++) await runSchedule(seed);
    // Each of the eleven faults has met both an upload and a command.
    if (SCHEDULES >= 200) expect(met.size).toBe(22);
  },
  120_000 + SCHEDULES * 2000,
);
