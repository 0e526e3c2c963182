import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished } from 'vitest';
import { makeKey } from './embeds';

/** A partner's server on loopback. `answer` decides what it does with each request. */
export async function startReceiver(tls) {
  const receiver = { requests: [], connections: 0, answer: (response) => response.end() };
  const server = (tls ? createSecureServer : createServer)(tls ?? {}, async (request, response) => {
    receiver.requests.push({ headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address();
  return Object.assign(receiver, {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    close: () => server.close().closeAllConnections(),
    answerWith(status, headers) {
      receiver.answer = (response) => response.writeHead(status, headers).end();
    },
  });
}

/** A key of `owner`'s whose webhook leads to a receiver of its own, until the test ends. */
export async function hookUp(owner, events) {
  const [key, receiver] = await Promise.all([makeKey(owner), startReceiver()]);
  const call = (verb, more) => owner.post(`webhooks/${verb}`, { keyId: key.id, ...more });
  const save = (more) => call('save', { url: receiver.url, events, ...more });
  const hook = { key, receiver, call, save, secret: (await save()).secret };
  onTestFinished(async () => {
    await owner.request('POST', 'embed/revoke-key', { _id: key.id });
    receiver.close();
  });

  hook.log = async () => (await call('log')).deliveries;
  /** Waits until the newest entry of the log has these fields, and gives it. */
  hook.logs = async (fields) => {
    await expect.poll(async () => (await hook.log())[0]).toMatchObject(fields);
    return (await hook.log())[0];
  };
  /** Waits until nothing is left to send, and gives every body as the standard's library verifies it. */
  hook.heard = async () => {
    const states = async () => (await hook.log()).map(({ state }) => state);
    await expect.poll(states).not.toContain('waiting');
    const verifier = new Webhook(hook.secret);
    return receiver.requests.map(({ body, headers }) => verifier.verify(body, headers));
  };
  return hook;
}
