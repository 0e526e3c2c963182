import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { samples } from '../../src/server/platform/db/schema';
import { CALLS, DOWNLOADS } from '../../src/server/app/registry';
import {
  ACCOUNTS,
  COMPANIONS,
  HOLDERS,
  OPEN_FIELDS,
  REFUSED_BY_RULE,
} from '../support/access-rules';
import { createWorld, EXAMPLES, send } from '../support/examples';
import { company } from '../support/examples/world';
import { foreignValue, idFieldsOf, withValue } from '../support/foreign-ids';
import { invite } from '../support/people';
import { useServer } from '../support/server';
import {
  anotherTenant,
  ID,
  identifiersIn,
  readOwnership,
  sessionOf,
  undoingWrites,
  watchWrites,
} from '../support/tenancy';

const demo = useServer();
const GUARDED = CALLS.filter(({ call }) => call.access !== 'public');

let home, rival, outsiders, readWrites;
/** Every reply, by who got it: `home`, `rival` or `sibling`. */
const replies = [];

async function ask(side, api, { name, call }, input) {
  const reply = await send(api, call, input);
  const who = `${name} as ${side} ${api.user?.role}`;
  const story = `${who}: ${reply.status} ${JSON.stringify(reply.body).slice(0, 200)}`;
  expect(reply.status, story).toBeLessThan(500);
  const sent = new Set(identifiersIn(input));
  replies.push({ side, who, named: identifiersIn(reply.body).filter((id) => !sent.has(id)) });
  return { ...reply, story };
}

/** A write is refused. A read is refused, or answers just as it does for ids that do not exist. */
async function expectNothingGained(side, api, bound, input, foreign) {
  const reply = await ask(side, api, bound, input);
  if (!reply.ok) return reply;
  expect(bound.call.effect, `${reply.story} for ${JSON.stringify(input)}`).toBe('read');
  let text = JSON.stringify(input);
  for (const id of foreign)
    text = text.replaceAll(id, ID.test(id) ? crypto.randomUUID() : '9'.repeat(id.length));
  expect(reply.body, reply.story).toEqual((await send(api, bound.call, JSON.parse(text))).body);
  return reply;
}

async function expectNoWrite(work, { except } = {}) {
  // A refused upload leaves a note by which its bytes are removed.
  const skipped = [except, 'loose_bytes'];
  const states = async () => (await readWrites()).filter(({ name }) => !skipped.includes(name));
  const before = await states();
  await work();
  expect(await states()).toEqual(before);
}

beforeAll(async () => {
  const general = await demo.as('general');
  const tenant = await anotherTenant(demo);
  [home, rival] = [await createWorld(demo), await createWorld(tenant)];
  await rival.the('published');
  const { client } = await general.post('prospect/create-farm', company());
  const sibling = await sessionOf(
    demo,
    (await invite(general, 'ORG_USER_ADMIN', { companyId: client._id }))._id,
  );
  const rivals = await Promise.all(['general', 'sampler', 'owner', 'lab'].map(tenant.as));
  outsiders = [...rivals.map((api) => ['rival', api]), ['sibling', sibling]];
  readWrites = await watchWrites(demo);
});

describe.each(GUARDED)('$name', (bound) => {
  const { name, call } = bound;
  const example = EXAMPLES[name];
  const holders = HOLDERS[call.access]?.split(' ');
  const labelOf = (path) => `${name} ${path.join('.')}`;
  const callerOf = async (api) => (example.endsSignIn ? sessionOf(demo, api.user.userId) : api);

  /** The input with each of its ids in turn swapped for another tenant's. */
  async function probesOf(input, fields) {
    const theirs = await example.input(rival);
    const probes = [];
    for (const path of fields) {
      const companions = COMPANIONS.find(([field]) => field.test(labelOf(path)))?.[1];
      const given = { ...theirs, ...(await companions?.(rival)) };
      const value = await foreignValue(rival, { call, example, input: given }, path);
      probes.push([
        path,
        value,
        withValue({ ...input, ...(await companions?.(home)) }, path, value),
      ]);
    }
    return probes;
  }

  async function tryForeignIds(probes) {
    const rightful = await demo.as(example.as);
    for (const [path, value, mixed] of probes) {
      const reply = await expectNothingGained('home', rightful, bound, mixed, identifiersIn(value));
      // A refusal for anything else in the request would prove nothing.
      const faults = reply.body.fields?.filter((fault) => fault.path !== path.join('.'));
      expect(faults ?? [], `${path.join('.')}, ${reply.story}`).toEqual([]);
    }
  }

  /** Each write is undone, so that no holder finds the record used up by the one before. */
  async function tryOtherHolders(input) {
    const refusedByRule = REFUSED_BY_RULE[name]?.split(' ') ?? [];
    for (const account of holders.filter((other) => other !== example.as)) {
      const api = await demo.as(account);
      const side = account === 'admin' ? 'admin' : 'home';
      const { status, story } = await undoingWrites(demo, () => ask(side, api, bound, input));
      expect(status === 403, story).toBe(refusedByRule.includes(account));
    }
  }

  test('answers its rightful callers, and gives or changes nothing for anybody else', async () => {
    expect(example, 'an example in tests/support/examples').toBeDefined();
    expect(holders, `the holders of ${call.access}`).toBeDefined();
    const input = await example.input(home);
    const fields = idFieldsOf(call, input).filter(
      (path) => !OPEN_FIELDS.some((open) => open.test(labelOf(path))),
    );
    const ours = fields.flatMap((path) =>
      identifiersIn(path.reduce((part, key) => part?.[key], input) ?? ''),
    );
    // An administrator has no other tenant.
    const isTenants = example.as !== 'admin';

    const probes = fields.length > 0 && isTenants ? await probesOf(input, fields) : [];
    // A kit that is refused leaves a mark on the caller's own area, so those probes come apart.
    const leavesMark = name === 'finishSampling';

    await expectNoWrite(async () => {
      expect((await ask('nobody', demo.anonymous, bound, input)).status).toBe(401);
      for (const account of ACCOUNTS.filter((other) => !holders.includes(other))) {
        const { body, story } = await ask('home', await demo.as(account), bound, input);
        expect(body.reason, story).toBe('forbidden');
      }
      for (const [side, api] of ours.length > 0 ? outsiders : []) {
        // The farm next door shares the distributor, and so its id.
        const foreign = ours.filter((id) => side === 'rival' || id !== home.distributor);
        if (foreign.length > 0) await expectNothingGained(side, api, bound, input, foreign);
      }
      if (!leavesMark) await tryForeignIds(probes);
    });
    if (leavesMark) await expectNoWrite(() => tryForeignIds(probes), { except: 'areas' });
    await tryOtherHolders(input);

    const reply = await ask(
      isTenants ? 'home' : 'admin',
      await callerOf(await demo.as(example.as)),
      bound,
      input,
    );
    expect(reply.ok, reply.story).toBe(true);
    for (const [side, api] of ours.length > 0 ? [] : outsiders)
      await ask(side, await callerOf(api), bound, input);
  });
});

test('a sample that names another tenant’s crop cycle is kept under its own area’s', async () => {
  const [ours, theirs] = [await home.the('area'), await rival.the('area')];
  const input = {
    ...(await EXAMPLES.finishSampling.input(home)),
    cropCycleId: theirs.cropCycles[0]._id,
  };
  const { sample } = await home.staff.post('soilAreas/finish-sampling-v2', input);
  const [kept] = await demo.services.database
    .select()
    .from(samples)
    .where(eq(samples.id, sample._id));
  const { soilArea } = await home.staff.get(`soilAreas/${ours._id}`);
  expect(soilArea.cropCycles.map(({ _id }) => _id)).toContain(kept.cropCycleId);
});

test('no reply named a record of another tenant', async () => {
  const ownedBy = await readOwnership(demo);
  const { laboratories } = await (await demo.as('admin')).get('admin/laboratories');
  const central = laboratories.find(({ name }) => name === home.lab.user.companyName)._id;
  const hidden = {
    home: ownedBy(rival.demo.roots),
    rival: ownedBy([home.distributor, central]),
    sibling: ownedBy([home.client], { except: /actor_id/ }),
  };
  // Laboratories are offered to every distributor by name.
  const isOpen = (id) => laboratories.some(({ _id }) => _id === id);
  for (const [side, owned] of Object.entries(hidden)) {
    // So are the tests that a package can order from them.
    const got = replies.filter(
      (reply) => reply.side === side && !reply.who.startsWith('listOrderableTests'),
    );
    const leaks = got.filter(({ named }) => named.some((id) => owned.has(id) && !isOpen(id)));
    expect(leaks.map(({ who }) => who)).toEqual([]);
    expect(Math.min(owned.size, got.flatMap(({ named }) => named).length), side).toBeGreaterThan(5);
  }
});

test.each(DOWNLOADS)(
  '$name needs its signature, even from an administrator',
  async ({ download }) => {
    const path = download.path.replace(/\{\w+\}/g, home.client);
    expect(await (await demo.as('admin')).refusal(path)).toBe('403 forbidden');
  },
);
