import { randomBytes, timingSafeEqual } from 'node:crypto';
import { passwordQueue } from '../../platform/work/queues';
import type { Requester } from '../../platform/work/requester';
import type { Cost } from './derive-key';

const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

function derive(
  requester: Requester,
  password: string,
  salt: Buffer,
  cost: Cost,
): Promise<Uint8Array> {
  // A hash that has begun is finished whether or not its caller stays: a new thread costs more.
  return passwordQueue.run(requester, () =>
    passwordQueue.onThread({ key: requester.key }, 'deriveKey', password, salt, cost),
  );
}

/** The hash names its own cost, so the cost can rise without locking anyone out. */
export async function hashPassword(requester: Requester, password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = Buffer.from(await derive(requester, password, salt, COST));
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64'), key.toString('base64')].join(
    '$',
  );
}

/** Takes as long without a hash as with one, so timing does not tell which accounts exist. */
export async function verifyPassword(
  requester: Requester,
  password: string,
  hash: string | null,
): Promise<boolean> {
  if (hash === null) return hashPassword(requester, password).then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(requester, password, Buffer.from(salt, 'base64'), cost);
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}
