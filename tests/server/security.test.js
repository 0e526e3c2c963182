import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { LIMITS, spend } from '../../src/server/platform/limits/rate-limits';
import { apiClient } from '../support/api';
import { newcomer, PASSWORD, tokenIn } from '../support/people';
import { hoursLater, useServer } from '../support/server';

const demo = useServer({
  EDAFO_PROXIES: '1',
  EDAFO_LOG: 'requests',
  EDAFO_PUBLIC_URL: 'https://edafo.example',
});
const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
afterAll(() => logged.mockRestore());
afterEach(() => logged.mockClear());

/** The addresses are only what the proxy's header says. Every request goes to loopback. */
function post(path, body, from) {
  const headers = { 'x-forwarded-for': `${crypto.randomUUID()}, ${from}` };
  return fetch(`${demo.url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
}
const logIn = async (email, password, from) =>
  (await post('login', { email, password }, from)).status;

/** Uses up all but so many of a limit, without the hashing that real guesses take. */
async function leave(left, limit, ...subjects) {
  const moment = { unscoped: demo.services.database, now: new Date() };
  for (let used = left; used < limit.most; used++) await spend(moment, limit, ...subjects);
}

describe('wrong passwords', () => {
  test('stop at ten, even when sent together, and lock out only their sender, for a while', async () => {
    const email = 'seller@demo.example';
    const statuses = await Promise.all(
      Array.from({ length: 12 }, () => logIn(email, 'wrong', '192.0.2.1')),
    );
    expect(statuses.toSorted()).toEqual([...Array(10).fill(401), 429, 429]);
    const refused = await post('login', { email, password: 'edafo-demo' }, '192.0.2.1');
    expect((await refused.json()).reason).toBe('too_many_attempts');
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(600);
    expect(await logIn(email, 'edafo-demo', '192.0.2.2')).toBe(200);
    expect(await logIn('advisor@demo.example', 'edafo-demo', '192.0.2.1')).toBe(200);
    expect(await hoursLater(demo, 0.3, () => logIn(email, 'edafo-demo', '192.0.2.1'))).toBe(200);
  });

  test('are limited for an address across accounts, whether or not they exist', async () => {
    await leave(1, LIMITS.guessesByAddress, '192.0.2.3');
    expect(await logIn('nobody@demo.example', 'wrong', '192.0.2.3')).toBe(401);
    expect(await logIn('owner@demo.example', 'edafo-demo', '192.0.2.3')).toBe(429);
  });

  test('are limited for an account across addresses and in the profile, until a link sets a new one', async () => {
    const general = await demo.as('general');
    const user = await newcomer(demo, general, 'SELLER');
    const { email, userId } = user.user;
    await leave(1, LIMITS.guessesAtAccount, email);
    const change = { ...user.user, password: PASSWORD, currentPassword: 'wrong' };
    expect(await user.refusal('user/update-user', change)).toBe('403 wrong_password');
    expect(await logIn(email, PASSWORD, '192.0.2.4')).toBe(429);
    const { url } = await general.post('admin/password-link', { userId });
    await apiClient(demo.url, tokenIn(url)).post('set-password', { password: PASSWORD });
    expect(await logIn(email, PASSWORD, '192.0.2.4')).toBe(200);
  });
});

test('requests for a password link are limited for an email and for an address', async () => {
  const ask = async (email, from) =>
    (await post('user/generate-reset-token', { email }, from)).status;
  for (let count = 0; count < 10; count++)
    expect(await ask('nobody@demo.example', '192.0.2.5')).toBe(200);
  expect(await ask('nobody@demo.example', '192.0.2.6')).toBe(429);
  await leave(1, LIMITS.resetsByAddress, '192.0.2.7');
  expect(await ask('one@demo.example', '192.0.2.7')).toBe(200);
  expect(await ask('two@demo.example', '192.0.2.7')).toBe(429);
});

test('every answer has its security headers, and the API stays open to any origin', async () => {
  const headersOf = async (path) => Object.fromEntries((await fetch(demo.url + path)).headers);
  for (const path of ['/', '/assets/none.js', '/api/health', '/api/none', '/api/user/me']) {
    expect(await headersOf(path), path).toMatchObject({
      'content-security-policy': expect.stringMatching(
        /default-src 'none'.*frame-ancestors 'none'/,
      ),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin',
    });
  }
  expect((await headersOf('/'))['content-security-policy']).not.toMatch(/'unsafe-|\*/);
  for (const path of ['/api/health', '/elements/results-chart.js']) {
    expect(await headersOf(path), path).toMatchObject({
      'access-control-allow-origin': '*',
      'cross-origin-resource-policy': 'cross-origin',
    });
  }
});

test('the log has one JSON line for each call, and no secret', async () => {
  const user = await newcomer(demo, await demo.as('general'), 'SELLER');
  const { url } = await (
    await demo.as('general')
  ).post('admin/password-link', { userId: user.user.userId });
  await user.request('GET', `files/${crypto.randomUUID()}?expires=1&signature=a-signature`);
  const response = await fetch(`${demo.url}/api/logout/a-push-token`, {
    headers: { authorization: user.token },
  });

  const lines = logged.mock.calls.map(([line]) => line);
  expect(lines.map((line) => JSON.parse(line)).at(-1)).toMatchObject({
    event: 'request',
    requestId: response.headers.get('x-request-id'),
    route: '/api/logout/:pushToken',
    status: 200,
    caller: `user:${user.user.userId}`,
  });
  for (const secret of [
    PASSWORD,
    user.token,
    tokenIn(url),
    user.user.email,
    'a-signature',
    'a-push-token',
  ]) {
    expect(lines.join()).not.toContain(secret);
  }
});
