import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { describeFailure } from '../log';
import { OperatorError } from '../operator-error';
import { Outage } from '../outage';
import { retryAfterOf } from '../retry-after';
import type { S3Settings } from '../settings';
import { keyOf, type FileStore } from './store';

const TIMEOUT_MS = 20_000;
/** Some stores take one write a second to a key, so the pauses add up to more than that. */
const PAUSES_MS = [100, 500, 1500];
const LONGEST_PAUSE_MS = 5000;

interface Answer {
  status: number;
  headers: Headers;
  body: Buffer;
}

function refusal({ status, body }: Answer): Error {
  const word = /<Code>(\w+)<\/Code>/.exec(body.toString('utf8', 0, 1000))?.[1] ?? '';
  const message = `The file store answered ${status} ${word}`.trim();
  if (status === 404 && word !== 'NoSuchBucket') {
    return Object.assign(new Error(message), { code: 'ENOENT' });
  }
  const isFull = status === 507 || /Quota|StorageFull/.test(word);
  return isFull ? Object.assign(new Error(message), { code: 'ENOSPC' }) : new Outage(message);
}

export function s3Store({ url, accessKey, secretKey, region }: S3Settings): FileStore {
  const client = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    region,
    service: 's3',
  });

  async function attempt(method: string, key: string, bytes?: Uint8Array): Promise<Answer> {
    // With its hash in the signature, the store refuses bytes that were damaged on the way.
    const headers = bytes && { 'x-amz-content-sha256': keyOf(bytes) };
    const signed = await client.sign(`${url}/${key}`, { method, headers });
    const response = await fetch(signed.url, {
      method,
      headers: signed.headers,
      body: bytes as Uint8Array<ArrayBuffer> | undefined,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, body };
  }

  /** Every request here can be repeated, and S3 expects that after its own failure or a 429. */
  async function send(method: string, key: string, bytes?: Uint8Array): Promise<Answer> {
    for (const wait of PAUSES_MS) {
      const answer = await attempt(method, key, bytes).catch((error: unknown) => {
        if (error instanceof Error && error.name === 'TimeoutError') throw error;
      });
      if (answer && answer.status < 500 && answer.status !== 429) return answer;
      const asked = answer ? retryAfterOf(answer.headers, new Date()) : null;
      if (answer && asked && asked > LONGEST_PAUSE_MS) return answer;
      await pause(asked ?? wait);
    }
    return attempt(method, key, bytes);
  }

  async function succeed(method: string, key: string, bytes?: Uint8Array): Promise<Buffer> {
    const answer = await send(method, key, bytes).catch((error: unknown) => {
      throw new Outage(`The file store cannot be reached: ${describeFailure(error)}`);
    });
    if (answer.status >= 300) throw refusal(answer);
    return answer.body;
  }

  return {
    put: async (key, bytes) => void (await succeed('PUT', key, bytes)),
    get: (key) => succeed('GET', key),
    remove: async (key) => void (await succeed('DELETE', key)),
    has: (key) =>
      succeed('HEAD', key).then(
        () => true,
        (error: NodeJS.ErrnoException) => error.code !== 'ENOENT' && Promise.reject(error),
      ),
  };
}

/** Writes and reads one small object, so that a wrong setting stops the start and not a sampler. */
export async function checkS3(store: FileStore): Promise<void> {
  // Its own, because processes that start together would otherwise write one key at once.
  const probe = Buffer.from(`Edafo checks that it can write here: ${randomUUID()}\n`);
  try {
    await store.put(keyOf(probe), probe);
    await store.get(keyOf(probe));
  } catch (error) {
    const cause = describeFailure(error);
    const fix = / 40[013]/.test(cause)
      ? 'Check EDAFO_S3_ACCESS_KEY, EDAFO_S3_SECRET_KEY and EDAFO_S3_REGION, and that the key may read and write the bucket.'
      : 'Check that EDAFO_S3_URL is the address of a bucket that exists.';
    throw new OperatorError(`${cause}. ${fix}`);
  }
  // A key that may not delete can still serve.
  await store.remove(keyOf(probe)).catch(() => undefined);
}
