import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { freePort } from './free-port';
import { fromCondaForge, onPath } from './programs';

export interface ObjectStore {
  /** The settings that make Edafo keep its files in it. */
  settings: Record<string, string>;
  /** Stops it as a crash would, keeping its data for `resume`. */
  crash: () => Promise<void>;
  resume: () => Promise<void>;
  stop: () => Promise<void>;
}

const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);
const PATIENCE_MS = 120_000;

/** SeaweedFS's program: the one that is named, on PATH, or installed from conda-forge, if any. */
export function ensureWeed(): string | undefined {
  return process.env.EDAFO_WEED || (onPath('weed') ?? fromCondaForge('seaweedfs', 'weed'));
}

async function argumentsFor(folder: string): Promise<{ args: string[]; origin: string }> {
  const free = await Promise.all(PORTS.map(freePort));
  const args = [
    ...['server', '-s3', `-dir=${folder}`, `-s3.config=${join(folder, 'users.json')}`],
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-s3.ip.bind=127.0.0.1', '-s3.port.iceberg=0'],
    ...PORTS.map((name, index) => `-${name}=${free[index]}`),
    ...['filer', 's3'].map((part) => `-${part}.localSocket=${join(folder, `${part}.sock`)}`),
    ...['-master.telemetry=false', '-master.peers=none'],
    ...['-master.volumeSizeLimitMB=1024', '-volume.max=32', '-volume.minFreeSpace=0'],
  ];
  return { args, origin: `http://127.0.0.1:${free[PORTS.indexOf('s3.port')]}` };
}

/** Starts a throwaway S3 server on loopback, with one bucket and a key that it checks. */
export async function startSeaweed(weed: string): Promise<ObjectStore> {
  const folder = mkdtempSync(join(tmpdir(), 'edafo-s3-'));
  const [accessKey, secretKey] = ['edafo', randomBytes(16).toString('hex')];
  const user = { name: 'edafo', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(join(folder, 'users.json'), JSON.stringify({ identities: [user] }));
  const { args, origin } = await argumentsFor(folder);
  const keys = { accessKeyId: accessKey, secretAccessKey: secretKey };
  const client = new AwsClient({ ...keys, service: 's3', region: 'us-east-1', retries: 0 });
  const bucket = `${origin}/photos`;
  let crash = (): Promise<void> => Promise.resolve();

  async function takesWrites(): Promise<boolean> {
    await (await client.fetch(bucket, { method: 'PUT' })).arrayBuffer();
    return (await client.fetch(`${bucket}/ready`, { method: 'PUT', body: 'x'.repeat(2000) })).ok;
  }
  async function resume(): Promise<void> {
    const child = spawn(weed, args, { cwd: folder, stdio: 'ignore' });
    const closed = once(child, 'close');
    crash = async () => {
      child.kill('SIGKILL');
      await closed;
    };
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await takesWrites().catch(() => false))) {
      if (child.exitCode === null && Date.now() < deadline) await pause(100);
      else throw await crash().then(() => new Error(`It did not start: ${weed} ${args.join(' ')}`));
    }
  }
  await resume();
  return {
    settings: {
      EDAFO_S3_URL: `${bucket}/edafo`,
      EDAFO_S3_ACCESS_KEY: accessKey,
      EDAFO_S3_SECRET_KEY: secretKey,
    },
    crash: () => crash(),
    resume,
    stop: () => crash().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
