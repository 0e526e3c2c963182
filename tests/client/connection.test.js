import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createConnection } from '../../src/client/connection';
import { defineCall, flag, name, optional, shape } from '../../src/contract/toolkit';

const call = defineCall({
  method: 'POST',
  path: 'things/{name}',
  access: 'signedIn',
  effect: 'write',
  queueable: true,
  topics: ['areas'],
  codes: { done: 3, refused: { kit_used: 1 } },
  request: shape({ name, note: optional(name) }),
  response: shape({ success: flag }),
});

let answer, apiBase;
const server = createServer((request, response) => answer(response, request));
beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  apiBase = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());

const json =
  (body, status = 200) =>
  (response) =>
    response.writeHead(status).end(JSON.stringify(body));
const connect = () => createConnection({ apiBase, tokens: { current: async () => 'token' } });

test.each([
  [
    "a captive portal's page",
    (response) => response.end('<html>Sign in</html>'),
    'bad_reply',
    false,
  ],
  [
    'a body that is cut off',
    (response) =>
      response.writeHead(200, { 'content-length': 99 }).write('{"su', () => response.destroy()),
    'bad_reply',
    false,
  ],
  ['a dropped connection', (response) => response.destroy(), 'offline', false],
  [
    "a proxy's error page",
    (response) => response.writeHead(502).end('Bad gateway'),
    'unavailable',
    false,
  ],
  ['a refusal', json({ error: true, reason: 'forbidden' }, 403), 'forbidden', true],
  ['a refusal that comes as 200', json({ code: 1 }), 'kit_used', true],
])('%s is never taken for success', async (_name, reply, reason, isFinal) => {
  answer = reply;
  await expect(connect().call(call, { name: 'a' })).rejects.toMatchObject({ reason, isFinal });
});

test('a write goes under its key, and makes its topics stale', async () => {
  const seen = [];
  answer = (response, { url, headers }) => {
    seen.push([url, headers['idempotency-key']]);
    json({ success: true })(response);
  };
  const connection = connect();
  const onStale = vi.fn();
  connection.onStale(onStale);

  await connection.call(call, { name: ' a/b ' }, { key: 'k1' });
  expect(seen).toEqual([['/things/a%2Fb', 'k1']]);
  expect(onStale).toHaveBeenCalledWith(['areas']);
});
