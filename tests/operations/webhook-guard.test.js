import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import https from 'node:https';
import { createRequire } from 'node:module';
import { Socket } from 'node:net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readSettings } from '../../src/server/platform/settings';
import { admissionOf } from '../../src/server/platform/webhooks/hosts';
import { post } from '../../src/server/platform/webhooks/post';
import { startReceiver } from '../support/webhooks';

const hostsOf = (EDAFO_WEBHOOK_HOSTS) => readSettings('live', { EDAFO_WEBHOOK_HOSTS }).webhookHosts;
const NAME = 'partner.localhost';
const LOOPBACK = ['127.0.0.1', '::1', '::ffff:127.0.0.1'];
let receiver, records;

/**
 * Were the guard broken, these tests could still reach only their own listener: every resolver is a
 * stand-in that knows only loopback, and a socket refuses any other host or port.
 */
beforeEach(async () => {
  receiver = await startReceiver();
  records = { 4: ['127.0.0.1'], 6: [] };
  vi.spyOn(dns.promises, 'resolve4').mockImplementation(async () => records[4]);
  vi.spyOn(dns.promises, 'resolve6').mockImplementation(async () => records[6]);
  const lookup = (_name, options, done = options) =>
    options.all ? done(null, [{ address: '127.0.0.1', family: 4 }]) : done(null, '127.0.0.1', 4);
  vi.spyOn(dns, 'lookup').mockImplementation(lookup);

  const { connect } = Socket.prototype;
  vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
    const { host, port } = args.flat()[0];
    expect([NAME, '127.0.0.1']).toContain(host);
    expect(Number(port)).toBe(receiver.port);
    expect(LOOPBACK).toEqual(expect.arrayContaining(Object.values(records).flat()));
    return connect.apply(this, args);
  });
});
afterEach(() => {
  vi.restoreAllMocks();
  receiver.close();
});

function failureAt(origin, setting) {
  const url = `${origin}:${receiver.port}/`;
  const posting = { url, headers: {}, body: '{}', timeoutMs: 20_000 };
  return post(hostsOf(setting), posting).then(({ failure }) => failure);
}

test.each([
  [['127.0.0.1'], []],
  [[], ['::1']],
  [[], ['::ffff:127.0.0.1']],
  [['127.0.0.1'], ['::1']],
])('a name that leads to %j and %j is not dialled', async (four, six) => {
  records = { 4: four, 6: six };
  expect(await failureAt(`https://${NAME}`)).toBe('address_refused');
  expect(dns.promises.resolve4).toHaveBeenCalledExactlyOnceWith(NAME);
  expect(receiver.connections).toBe(0);
});

test('a name is judged afresh at each attempt', async () => {
  records = { 4: [], 6: [] };
  expect(await failureAt(`https://${NAME}`)).toBe('unreachable');
  records = { 4: ['127.0.0.1'], 6: [] };
  expect(await failureAt(`https://${NAME}`)).toBe('address_refused');
});

test.each([`http://${NAME}`, 'https://127.0.0.1', 'https://2130706433', 'https://0x7f.1'])(
  'by default %s is refused',
  async (origin) => {
    expect(await failureAt(origin)).toBe('address_refused');
    expect(receiver.connections).toBe(0);
  },
);

test('a listed host may be private and plain, but its HTTPS must be real', async () => {
  expect(await failureAt(`http://${NAME}`, `public,${NAME}`)).toBeNull();
  expect(await failureAt(`http://${NAME}`, `${NAME}:${receiver.port}`)).toBeNull();
  expect(await failureAt(`http://${NAME}`, `${NAME}:1`)).toBe('address_refused');
  expect(await failureAt('http://127.0.0.1', NAME)).toBe('address_refused');
  expect(await failureAt(`https://${NAME}`, NAME)).toBe('certificate');
  expect(receiver.requests).toHaveLength(2);
});

test('a public name is posted to over TLS, once its certificate is trusted', async () => {
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -keyout - -out -';
  const subject = `-subj /CN=partner -addext subjectAltName=DNS:${NAME}`;
  const pem = execFileSync('openssl', `${selfSigned} ${subject}`.split(' '), { stdio: 'pipe' });
  receiver.close();
  receiver = await startReceiver({ key: pem, cert: pem });
  // The guard's library then takes this listener for a public address.
  const guard = createRequire(import.meta.url).resolve('request-filtering-agent');
  vi.spyOn(createRequire(guard)('ipaddr.js').IPv4.prototype, 'range').mockReturnValue('unicast');
  expect(await failureAt(`https://${NAME}`)).toBe('certificate');

  const { request } = https;
  vi.spyOn(https, 'request').mockImplementation((url, more) => request(url, { ...more, ca: pem }));
  expect(await failureAt(`https://${NAME}`)).toBeNull();
  expect(receiver.requests).toMatchObject([{ body: '{}' }]);
});

test('the setting can close the public internet, and a mistake in it stops the start', () => {
  const url = new URL(`https://${NAME}/`);
  const settings = [undefined, 'none', 'other.localhost', ` Public , ${NAME}:443`];
  const admissions = settings.map((setting) => admissionOf(url, hostsOf(setting)));
  expect(admissions).toEqual(['public', null, null, 'listed']);
  expect(() => hostsOf(`https://${NAME}`)).toThrow('EDAFO_WEBHOOK_HOSTS');
});
