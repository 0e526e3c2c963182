import { count } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { areas } from '../../src/server/platform/db/schema';
import { apiClient } from '../support/api';
import { SQUARE } from '../support/field-work';
import { useServer } from '../support/server';

const demo = useServer();
const CREATE = 'soilAreas/create-area';

const newArea = async (changes) => ({
  client: await demo.farmId(),
  name: 'North',
  polygon: SQUARE,
  ...changes,
});
const areaCount = async () =>
  (await demo.services.database.select({ total: count() }).from(areas))[0].total;

describe('bad input', () => {
  const BOW_TIE = [SQUARE[0], SQUARE[2], SQUARE[1], SQUARE[3]];

  test.each([
    ['malformed JSON', async () => '{"name": ', '400 malformed_body'],
    ['a list for a body', async () => '[]', '400 malformed_body'],
    [
      'bytes that are not UTF-8',
      async () => new Uint8Array([0x7b, 0x22, 0xe9, 0x22, 0x3a, 0x31, 0x7d]),
      '400 malformed_body',
    ],
    ['a wrong type', () => newArea({ name: 7 }), '400 invalid_input'],
    [
      'an object that cannot be printed',
      () => newArea({ name: { toString: 1 } }),
      '400 invalid_input',
    ],
    ['a blank name', () => newArea({ name: '  ' }), '400 invalid_input'],
    ['a NUL character', () => newArea({ name: 'a\0b' }), '400 invalid_input'],
    ['half a surrogate pair', () => newArea({ name: 'a\ud800' }), '400 invalid_input'],
    ['an id that is none', () => newArea({ client: "1' or '1" }), '400 invalid_input'],
    ['an oversized body', () => newArea({ padding: 'x'.repeat(1_100_000) }), '413 too_large'],
    ['a crossed outline', () => newArea({ polygon: BOW_TIE }), '400 invalid_outline'],
    ['two points', () => newArea({ polygon: SQUARE.slice(2) }), '400 invalid_outline'],
    [
      'a point off the globe',
      () => newArea({ polygon: [...SQUARE, { lat: 1e308, lng: 0 }] }),
      '400 invalid_outline',
    ],
  ])('%s is refused and nothing is written', async (_name, body, refusal) => {
    const before = await areaCount();
    expect(await (await demo.as('sampler')).refusal(CREATE, await body())).toBe(refusal);
    expect(await areaCount()).toBe(before);
  });

  test('an oversized body with no declared length is cut short', async () => {
    const body = new Blob(['x'.repeat(1_100_000)]).stream();
    const response = await fetch(`${demo.url}/api/login`, { method: 'POST', body, duplex: 'half' });
    expect(response.status).toBe(413);
  });

  test('a refusal names the field, or the place where an outline crosses', async () => {
    const sampler = await demo.as('sampler');
    const tooLong = await sampler.request('POST', CREATE, await newArea({ name: 'x'.repeat(201) }));
    expect(tooLong.body).toMatchObject({
      error: true,
      fields: [{ path: 'name', reason: 'too_long', max: 200 }],
    });
    expect(tooLong.body.message).toContain('name: too long');
    const { outline } = (await sampler.request('POST', CREATE, await newArea({ polygon: BOW_TIE })))
      .body;
    expect(outline.at.lat).toBeCloseTo(21.051, 6);
    expect(outline.at.lng).toBeCloseTo(-101.599, 6);
  });

  test('an unknown call, and a path that names nothing, are told apart', async () => {
    const sampler = await demo.as('sampler');
    expect(await sampler.refusal('no/such/thing')).toBe('404 no_such_call');
    for (const id of ['nonsense', '%00', '%E0%A4%A', crypto.randomUUID()]) {
      expect(await sampler.refusal(`soilAreas/${id}`)).toBe('404 not_found');
    }
  });
});

describe('idempotency keys', () => {
  const keyed = () => ({ 'idempotency-key': crypto.randomUUID() });

  test('resends, even at the same moment, get one reply and write once', async () => {
    const [sampler, key, body, before] = [
      await demo.as('sampler'),
      keyed(),
      await newArea(),
      await areaCount(),
    ];
    const replies = await Promise.all([1, 2, 3, 4].map(() => sampler.post(CREATE, body, key)));
    for (const reply of replies) expect(reply).toEqual(replies[0]);
    expect(await areaCount()).toBe(before + 1);
  });

  test('the same key with another body is a conflict, but another caller may use it', async () => {
    const [sampler, key] = [await demo.as('sampler'), keyed()];
    const first = await sampler.post(CREATE, await newArea(), key);
    const reused = await sampler.request('POST', CREATE, await newArea({ name: 'South' }), key);
    expect([reused.status, reused.body.reason]).toEqual([409, 'key_reused']);
    const other = await (await demo.as('owner')).post(CREATE, await newArea(), key);
    expect(other.soilArea._id).not.toBe(first.soilArea._id);
  });

  test('a call that failed leaves its key free', async () => {
    const [sampler, key] = [await demo.as('sampler'), keyed()];
    expect(
      (await sampler.request('POST', CREATE, await newArea({ polygon: [] }), key)).status,
    ).toBe(400);
    expect((await sampler.post(CREATE, await newArea(), key)).soilArea.name).toBe('North');
  });

  test('an id made by the caller is used once', async () => {
    const [sampler, body] = [await demo.as('sampler'), await newArea({ _id: crypto.randomUUID() })];
    expect((await sampler.post(CREATE, body)).soilArea._id).toBe(body._id);
    expect(await sampler.refusal(CREATE, body)).toBe('409 already_exists');
  });
});

describe('access', () => {
  test('a token is taken bare or as Bearer, and nothing else is', async () => {
    const { token, user } = await demo.as('owner');
    for (const header of [token, `Bearer ${token}`]) {
      expect((await apiClient(demo.url, header).get('user/me')).user.userId).toBe(user.userId);
    }
    expect(await apiClient(demo.url, 'guess').refusal('user/me')).toBe('401 signed_out');
    expect(await demo.anonymous.refusal('user/me')).toBe('401 signed_out');
  });

  test('a role without the ability is refused', async () => {
    expect(await (await demo.as('worker')).refusal(CREATE, await newArea())).toBe('403 forbidden');
  });

  test('any origin may call, and may read a failure', async () => {
    const origin = { origin: 'http://partner.example' };
    const asking = {
      ...origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const preflight = await fetch(`${demo.url}/api/${CREATE}`, {
      method: 'OPTIONS',
      headers: asking,
    });
    expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization');
    const failure = await fetch(`${demo.url}/api/user/me`, { headers: origin });
    expect(failure.headers.get('access-control-allow-origin')).toBe('*');
  });
});

test('the OpenAPI document describes calls with their limits and codes', async () => {
  const { openapi, paths } = await demo.anonymous.get('openapi.json');
  expect(openapi).toBe('3.1.0');
  const request = paths[`/${CREATE}`].post.requestBody.content['application/json'].schema;
  expect(request.required).toEqual(['client', 'name']);
  expect(request.properties.polygon).toMatchObject({ type: 'array', maxItems: 5000 });
  expect(request.properties.name).toEqual({ type: 'string', minLength: 1, maxLength: 200 });
  expect(paths['/soilAreas/{id}'].get.parameters).toMatchObject([
    { name: 'id', in: 'path', required: true },
  ]);
  const [, ...refusals] =
    paths['/soilAreas/finish-sampling-v2'].post.responses[200].content['application/json'].schema
      .oneOf;
  expect(refusals.map(({ properties }) => properties.code.const)).toEqual([1, 2, 4]);
});
