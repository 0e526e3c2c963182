import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect } from 'vitest';

const derive = (secret, salt, info, length) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** What a browser does with a push: RFC 8291, written apart from the library that encrypts. */
function decrypt(body, { pair, auth }) {
  const salt = body.subarray(0, 16);
  const senderKey = body.subarray(21, 21 + body[20]);
  const sealed = body.subarray(21 + body[20]);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), senderKey]);
  const secret = derive(pair.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** A push service on loopback. With its `settings`, it is the only one that a server may post to. */
export async function startPushService() {
  const devices = new Map();
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const device = devices.get(request.url);
    device?.received.push({ message: decrypt(body, device), headers: request.headers });
    response.writeHead(device?.status ?? 404, device?.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  /** A browser's subscription. Set `status` and `headers` to change how the service answers for it. */
  function newDevice() {
    const path = `/${randomBytes(12).toString('hex')}`;
    const pair = createECDH('prime256v1');
    const auth = randomBytes(16);
    const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
    const device = { pair, auth, status: 201, received: [] };
    device.subscription = { endpoint: origin + path, keys };
    device.next = async () => {
      await expect.poll(() => device.received.length).toBeGreaterThan(0);
      return device.received.shift();
    };
    devices.set(path, device);
    return device;
  }
  return {
    settings: { EDAFO_PUSH_SERVICES: origin },
    newDevice,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
