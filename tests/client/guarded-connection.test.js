import { afterEach, expect, test, vi } from 'vitest';
import { guardConnection } from '../../src/client/guarded-connection';
import { obtainToken, tokenFromUrl } from '../../src/client/tokens';
import { getAccount } from '../../src/contract/accounts/sessions';
import { defineCall, shape } from '../../src/contract/toolkit';
import { EMPTY_ADDRESS } from '../../src/domain/people';

const write = defineCall({
  method: 'POST',
  path: 'write',
  access: 'signedIn',
  effect: 'write',
  topics: [],
  request: shape({}),
  response: shape({}),
});
const idOf = (digit) => `00000000-0000-4000-8000-00000000000${digit}`;
const refusal = (reason, status) => Response.json({ error: true, reason }, { status });

/** A token such as `1a` belongs to customer 1. `refused` gives a reason for some. */
function serve(refused = {}) {
  const server = { refused, writes: [], abilities: ['logbook:read', 'logbook:write'] };
  vi.stubGlobal('fetch', async (url, { headers }) => {
    const token = headers.authorization.replace('Bearer ', '');
    if (server.refused[token]) return refusal(server.refused[token], 401);
    if (url.endsWith('write')) return Response.json({ count: server.writes.push(token) });
    const clientId = idOf(token[0]);
    const embed = { abilities: server.abilities, scope: 'organization', clientId, areaId: null };
    const person = { name: '', lastName: '', email: '', phone: '', address: EMPTY_ADDRESS };
    const user = { ...person, userId: idOf(0), role: 'GEN_MANAGER', roles: [], embed };
    return Response.json({ user });
  });
  return server;
}

async function opened(fetchToken = async () => '1a') {
  const guarded = guardConnection('/api', fetchToken);
  const { connection } = guarded.state();
  await connection.call(getAccount, {});
  return { guarded, connection };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a new function for the same customer changes nothing, and a burst of them asks once', async () => {
  const server = serve();
  const { guarded, connection } = await opened();
  const asked = vi.fn(async () => '1b');
  for (let render = 0; render < 50; render++) guarded.setFetchToken(() => asked());
  await connection.call(write, {});
  expect(guarded.state()).toEqual({ connection, status: 'open', failure: null });
  expect([asked.mock.calls.length, server.writes]).toEqual([1, ['1b']]);
});

test("another customer gets a new connection, and the old one's writes go nowhere", async () => {
  const server = serve();
  const { guarded, connection } = await opened();
  guarded.setFetchToken(async () => '2a');
  await expect(connection.call(write, {})).rejects.toThrow();
  await guarded.state().connection.call(write, {});
  expect([guarded.state().status, server.writes]).toEqual(['open', ['2a']]);
});

test('so does another customer whose token comes with a renewal', async () => {
  const server = serve();
  const tokens = ['1a', '2a'];
  const { guarded, connection } = await opened(async () => tokens.shift());
  server.refused['1a'] = 'token_expired';
  await expect(connection.call(write, {})).rejects.toThrow();
  expect(guarded.state().connection).not.toBe(connection);
  expect(server.writes).toEqual([]);
});

test('callers that are refused together share one new token', async () => {
  const server = serve();
  const fetchToken = vi.fn().mockResolvedValueOnce('1a').mockResolvedValue('1b');
  const { connection } = await opened(fetchToken);
  server.refused['1a'] = 'signed_out';
  await Promise.all([1, 2, 3].map(() => connection.call(write, {})));
  expect(server.writes).toEqual(['1b', '1b', '1b']);
  expect(fetchToken).toHaveBeenCalledTimes(2);
});

test('a revoked key withdraws access, and trying again does not bring it back', async () => {
  const server = serve();
  const fetchToken = vi.fn().mockResolvedValueOnce('1a').mockRejectedValue(new Error());
  const { guarded, connection } = await opened(fetchToken);
  server.refused['1a'] = 'token_revoked';
  guarded.recheck();
  await expect.poll(() => guarded.state().status).toBe('withdrawn');
  guarded.recheck();
  await expect.poll(() => fetchToken.mock.calls.length).toBe(3);
  expect(guarded.state()).toMatchObject({
    status: 'withdrawn',
    failure: { reason: 'token_revoked' },
  });
  expect(guarded.state().connection).not.toBe(connection);
});

test('a narrowed key starts every screen afresh', async () => {
  const server = serve();
  const { guarded, connection } = await opened();
  server.abilities = ['logbook:read'];
  guarded.recheck();
  await expect.poll(() => guarded.state().connection !== connection).toBe(true);
});

test('a site that does not answer hides the screens, and they come back as they were', async () => {
  const server = serve();
  const fetchToken = vi.fn().mockResolvedValueOnce('1a').mockRejectedValueOnce(new Error());
  const { guarded, connection } = await opened(fetchToken.mockResolvedValue('1b'));
  server.refused['1a'] = 'token_expired';
  await expect(connection.call(write, {})).rejects.toMatchObject({ reason: 'no_token' });
  expect(guarded.state().status).toBe('unconfirmed');
  guarded.recheck();
  await connection.call(write, {});
  expect(guarded.state()).toEqual({ connection, status: 'open', failure: null });
});

test.each([
  [refusal('invalid_key', 401), 'invalid_key', true],
  [refusal('not_found', 404), 'not_found', true],
  [refusal('unavailable', 503), 'unavailable', false],
  [new Response('Log in', { status: 401 }), 'no_token', true],
  [new Response('Bad gateway', { status: 502 }), 'no_token', false],
])("a token-url's answer %# is told as its own cause", async (answer, reason, isRefusal) => {
  vi.stubGlobal('fetch', async () => answer);
  await expect(obtainToken(tokenFromUrl('/token'))).rejects.toMatchObject({ reason, isRefusal });
});

test('a token that never comes is given up on', async () => {
  vi.useFakeTimers();
  const failure = obtainToken(() => new Promise(() => undefined)).catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await failure).toMatchObject({ reason: 'no_token' });
});
