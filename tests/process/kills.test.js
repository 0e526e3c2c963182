import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { signIn } from '../support/api';
import { demoCopy } from '../support/installations';
import { KILLS, KILLS_TIMEOUT_MS, surviveKills } from '../support/kills';

test(
  `${KILLS} kills during writes to the embedded database lose no acknowledged sample or photo`,
  async () => surviveKills(await demoCopy()),
  KILLS_TIMEOUT_MS,
);

test('a server that is asked to stop finishes the call in progress, and takes no other', async () => {
  const server = await startEdafo('demo', await demoCopy());
  onTestFinished(() => server.stop('SIGKILL'));
  const { token } = await signIn(server.url, 'general');
  const headers = { authorization: token, expect: '100-continue' };
  const slow = request(`${server.url}/api/admin/add-zone`, { method: 'POST', headers });
  await once(slow, 'continue');

  const exit = server.stop();
  const isListening = () =>
    fetch(`${server.url}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect.poll(isListening).toBe(false);
  const [response] = await once(slow.end('{"name":"Just in time"}'), 'response');
  expect([response.resume().statusCode, await exit]).toEqual([200, 0]);
});
