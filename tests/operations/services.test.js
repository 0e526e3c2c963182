import { once } from 'node:events';
import { createServer } from 'node:http';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { checkS3, s3Store } from '../../src/server/platform/files/s3-store';
import { mailCarrier } from '../../src/server/platform/mail/carrier';
import { retryAfterOf } from '../../src/server/platform/retry-after';

const LETTER = { id: '1', recipient: 'to@demo.example', subject: 'Hello', text: 'a', html: 'a' };

/** A mail server that offers no TLS. Only 127.0.0.1 counts as this machine, so 127.0.0.2 is another. */
async function clearMailServer(host) {
  const heard = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ password }, _session, done) => done(null, { user: heard.push(password) }),
    onData: (stream, _session, done) =>
      stream.resume().on('end', () => done(null, String(heard.push('mail')))),
  });
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return { heard, address: `${host}:${server.server.address().port}` };
}

test.each([
  ['127.0.0.1', 'me:secret@', '', []],
  ['127.0.0.2', '', '', []],
  ['127.0.0.1', '', '', ['mail']],
  ['127.0.0.2', 'me:secret@', '?requireTLS=false', ['secret', 'mail']],
])('with no TLS at %s, "%s" and "%s" let the server hear %j', async (host, user, query, wanted) => {
  const { heard, address } = await clearMailServer(host);
  const send = mailCarrier({
    smtpUrl: `smtp://${user}${address}${query}`,
    mailFrom: 'from@demo.example',
  });
  const outcome = await send(LETTER).then(
    () => 'sent',
    ({ code }) => code,
  );
  expect([outcome, heard]).toEqual([wanted.length > 0 ? 'sent' : 'ETLS', wanted]);
});

async function bucket(statuses = []) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    request.resume().on('end', () => response.writeHead(statuses.shift() ?? 200).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { requests, store: s3Store({ url, accessKey: 'a', secretKey: 'b', region: 'here' }) };
}

test('a bucket that answers 429 is asked again', async () => {
  const { requests, store } = await bucket([429, 429]);
  await store.put('key', Buffer.from('a'));
  expect(requests).toEqual(['PUT /key', 'PUT /key', 'PUT /key']);
});

test('each start checks the bucket with a key of its own, and removes it', async () => {
  const { requests, store } = await bucket();
  await Promise.all([checkS3(store), checkS3(store)]);
  const keysOf = (method) =>
    requests
      .filter((line) => line.startsWith(method))
      .map((line) => line.split(' ')[1])
      .sort();
  expect(new Set(keysOf('PUT')).size).toBe(2);
  expect(keysOf('DELETE')).toEqual(keysOf('PUT'));
});

test.each([
  ['120', 120_000],
  ['Thu, 01 Jan 2026 00:01:00 GMT', 60_000],
  ['Wed, 31 Dec 2025 00:00:00 GMT', null],
  ['soon', null],
])('Retry-After: %s', (value, pause) => {
  expect(retryAfterOf(new Headers({ 'retry-after': value }), new Date('2026-01-01T00:00Z'))).toBe(
    pause,
  );
});
