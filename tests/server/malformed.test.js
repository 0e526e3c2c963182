import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { anatomyOf } from '../../src/contract/toolkit';
import * as schema from '../../src/server/platform/db/schema';
import { CALLS } from '../../src/server/app/registry';
import { SQUARE } from '../support/field-work';
import { useServer } from '../support/server';
import { sessionOf } from '../support/tenancy';

const demo = useServer();
const SENDERS = ['admin', 'general'];
const JUNK = [
  null,
  '',
  ' ',
  'a\0b',
  '\ud800',
  "'; --",
  '%',
  -1,
  0,
  1.5,
  1e308,
  true,
  [],
  [[]],
  [null],
  {},
  { toString: 1 },
  'x'.repeat(6000),
];

/** The table whose ids a field is most likely to take, by its name or else by the call's path. */
const TABLES = [
  [/client|organi|prospect/i, 'organizations'],
  [/distributor|membership/i, 'distributors'],
  [/laboratory/i, 'laboratories'],
  [/^zone$|-zone/, 'zones'],
  [/area|farmUnit/i, 'areas'],
  [/sample|lab\//i, 'samples'],
  [/profitVersion/i, 'protocols'],
  [/profit/i, 'proposals'],
  [/project/i, 'projects'],
  [/product/i, 'products'],
  [/ckage/i, 'packages'],
  [/log/i, 'logEntries'],
  [/crop/i, 'cropCycles'],
  [/kit|container/i, 'kits'],
  [/./, 'users'],
];
const ids = {};

beforeAll(async () => {
  for (const [, table] of TABLES) {
    ids[table] = (await demo.services.database.select().from(schema[table]).limit(12)).map(
      ({ id }) => id,
    );
  }
  // Those who send the calls must not be deactivated by one of them.
  const senders = await Promise.all(
    SENDERS.map(async (account) => (await demo.as(account)).user.userId),
  );
  ids.users = ids.users.filter((id) => !senders.includes(id));
});

function plausibleLeaf({ type, format, enum: words, minimum = 0, maximum = 9 }, hint) {
  if (words) return fc.constantFrom(...words);
  if (format === 'uuid')
    return fc.constantFrom(...ids[TABLES.find(([pattern]) => pattern.test(hint))[1]]);
  if (format?.startsWith('date')) return fc.constantFrom('2026-03-01', '1900-01-01', '2199-12-31');
  if (format === 'email') return fc.constant('someone@demo.example');
  if (type === 'number' || type === 'integer') return fc.constantFrom(minimum, maximum);
  if (type === 'array') return fc.constantFrom(SQUARE, []);
  return type === 'boolean' ? fc.boolean() : fc.constantFrom('1000001', 'tomato', '26011001000400');
}

/** Input of the right shape with real ids, so that it gets past validation, and now and then junk. */
function inputFor(struct, hint, path) {
  const anatomy = anatomyOf(struct);
  let plausible;
  if (anatomy.kind === 'shape') {
    const fields = Object.entries(anatomy.fields).map(([key, field]) => [
      key,
      inputFor(field, /^_?id$/.test(key) ? path : key, path),
    ]);
    plausible = fc.record(Object.fromEntries(fields));
  } else if (anatomy.kind === 'list')
    plausible = fc.array(inputFor(anatomy.item, hint, path), { maxLength: 2 });
  else plausible = plausibleLeaf(anatomy.json, hint);
  return fc.oneof(
    { weight: 12, arbitrary: plausible },
    { weight: struct.is(undefined) ? 12 : 0, arbitrary: fc.constant(undefined) },
    { weight: 1, arbitrary: fc.constantFrom(...JUNK) },
  );
}

function send(api, { method, path, multipart }, input) {
  const asText = (value) =>
    typeof value === 'string' ? value.toWellFormed() : (JSON.stringify(value) ?? '');
  const url = path.replace(/\{(\w+)\}/g, (_field, key) =>
    encodeURIComponent(asText(input?.[key]) || '-'),
  );
  if (multipart) {
    const form = new FormData();
    for (const [key, value] of Object.entries(Object(input)).slice(0, 9))
      form.set(key, key === 'file' ? new Blob([asText(value)]) : asText(value));
    return api.request(method, url, form);
  }
  if (method !== 'GET') return api.request(method, url, JSON.stringify(input));
  const query = new URLSearchParams(
    Object.entries(Object(input))
      .slice(0, 9)
      .map(([key, value]) => [key, asText(value)]),
  );
  return api.request(method, `${url}?${query}`);
}

test('no call answers odd input with a server fault, and none but the public ones answers a stranger', async () => {
  const runs = Number(process.env.EDAFO_FUZZ_RUNS ?? 12);
  const callers = await Promise.all(SENDERS.map(demo.as));
  const faults = [];
  let successes = 0;
  for (const { name, call } of CALLS) {
    const inputs = fc.sample(inputFor(call.request, '', call.path), {
      seed: 11,
      numRuns: call.secret ? 3 : runs,
    });
    for (const [index, input] of inputs.entries()) {
      const caller = callers[index % 2];
      const api = name.startsWith('signOut') ? await sessionOf(demo, caller.user.userId) : caller;
      const { status } = await send(api, call, input);
      if (status >= 500) faults.push(`${call.path} ${JSON.stringify(input).slice(0, 400)}`);
      if (status === 200) successes++;
    }
    if (call.access !== 'public')
      expect((await send(demo.anonymous, call, inputs[0])).status, call.path).toBe(401);
  }
  expect(faults).toEqual([]);
  for (const caller of callers) await caller.get('user/me');
  expect(successes).toBeGreaterThan(CALLS.length);
}, 1_800_000);
