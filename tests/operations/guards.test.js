import { describe, expect, test } from 'vitest';
import { warningsAbout } from '../../src/server/operations/installation/warnings';
import { contentPolicy } from '../../src/server/platform/http/content-policy';
import { clientAddress } from '../../src/server/platform/limits/address';
import { describeFailure } from '../../src/server/platform/log';
import { isPushEndpoint, pushServicesFrom } from '../../src/server/platform/push/services';
import { readSettings } from '../../src/server/platform/settings';

// These are pure functions: no address in this file is ever contacted.
const settingsOf = (env) => readSettings('live', env);

describe('a push endpoint', () => {
  const browsers = pushServicesFrom(undefined);

  test.each([
    'https://fcm.googleapis.com/fcm/send/a:b',
    'https://updates.push.services.mozilla.com/wpush/v2/a',
    'https://web.push.apple.com/a',
    'https://wns2-par02p.notify.windows.com/w/?token=a%2Bb',
  ])('%s is a browser’s', (endpoint) => expect(isPushEndpoint(endpoint, browsers)).toBe(true));

  test.each([
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.push.example/a',
    'https://fcm.googleapis.com@push.example/a',
    'https://user@fcm.googleapis.com/a',
    'https://fcm.googleapis.com\\@push.example/a',
    'https://push.example/web.push.apple.com',
    'https://webpush.apple.com/a',
    'blob:https://fcm.googleapis.com/a',
    'not a URL',
  ])('%s is not', (endpoint) => expect(isPushEndpoint(endpoint, browsers)).toBe(false));

  test('the operator’s list replaces the browsers’', () => {
    const own = pushServicesFrom('https://push.example/, https://*.relay.example');
    const allowed = ['push.example', 'a.relay.example', 'fcm.googleapis.com'].map((host) =>
      isPushEndpoint(`https://${host}/a`, own),
    );
    expect(allowed).toEqual([true, true, false]);
    expect(pushServicesFrom('none')).toEqual([]);
  });
});

test.each([
  ['192.0.2.1', '198.51.100.1', 0, '192.0.2.1'],
  ['192.0.2.1', 'made up, 198.51.100.1', 1, '198.51.100.1'],
  ['192.0.2.1', '203.0.113.1, 198.51.100.1:5000, 192.0.2.2', 2, '198.51.100.1'],
  ['192.0.2.1', 'unknown', 1, '192.0.2.1'],
  ['::ffff:192.0.2.1', undefined, 1, '192.0.2.1'],
  ['2001:db8::1', undefined, 0, '2001:db8:0:0'],
  ['192.0.2.1', '[2001:0DB8:0:7:a:b:c:d]:443', 1, '2001:db8:0:7'],
])('from %s, forwarded for %s by %i proxies, counts as %s', (peer, header, proxies, counted) => {
  expect(clientAddress(peer, header, proxies)).toBe(counted);
});

test.each([
  [{ EDAFO_S3_URL: 'https://s3.example/bucket' }, 'EDAFO_S3_SECRET_KEY'],
  [{ EDAFO_S3_ACCESS_KEY: 'a', EDAFO_S3_SECRET_KEY: 'b' }, 'EDAFO_S3_URL'],
  [{ EDAFO_S3_URL: 's3://bucket' }, 'starts with https://'],
  [{ EDAFO_PROXIES: 'true' }, 'such as 1'],
  [{ EDAFO_LOG: 'debug' }, 'requests or events'],
  [{ EDAFO_PUSH_SERVICES: 'http://push.example' }, 'https://push.example'],
  [{ EDAFO_SMTP_URL: 'smtp://mail.example' }, 'EDAFO_MAIL_FROM'],
])('%j is refused, naming the fix', (env, fix) => expect(() => settingsOf(env)).toThrow(fix));

test('settings that would disappoint get advice, and sound ones get none', () => {
  const mail = { EDAFO_SMTP_URL: 'smtp://mail.example', EDAFO_MAIL_FROM: 'edafo@farm.example' };
  const advice = (env) => warningsAbout(settingsOf({ ...mail, ...env })).join();
  expect(advice({ HOST: '0.0.0.0' })).toContain('EDAFO_PUBLIC_URL');
  expect(advice({ EDAFO_PUBLIC_URL: 'http://farm.example' })).toContain('HTTPS');
  expect(advice({ EDAFO_PUBLIC_URL: 'https://farm.example' })).toContain('EDAFO_PROXIES');
  expect(advice({ EDAFO_PUBLIC_URL: 'https://farm.example', EDAFO_PROXIES: '1' })).toBe('');
});

test('the content policy opens only to the imagery that is set', () => {
  const policy = (env) => contentPolicy(settingsOf({ EDAFO_TILES: 'none', ...env }));
  expect(policy({})).not.toContain('http');
  expect(
    policy({ EDAFO_TILES: 'https://{s}.tiles.example:8443/{z}/{x}/{y}?key=secret' }),
  ).toContain("img-src 'self' blob: data: https://*.tiles.example:8443;");
  expect(policy({ GOOGLE_MAPS_KEY: 'key' })).toMatch(
    /script-src[^;]*https:\/\/maps\.googleapis\.com/,
  );
});

test('a failure is described without the secrets that a library quotes', () => {
  const cause = new Error('No smtp://me:p@ss@mail.example for /set-password?token=abc\nmore');
  expect(describeFailure(new Error('params: a password', { cause }))).toBe(
    'No smtp://me:***@mail.example for /set-password?token=***',
  );
});
