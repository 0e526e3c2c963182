import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export interface EdafoProcess {
  url: string;
  pid: number;
  /** All that it has printed so far. */
  output: () => string;
  /** Resolves with the exit code, or null when a signal ended it. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

/** Keeps the settings of whoever runs the tests from reaching a real database, bucket or mail server. */
const ISOLATED = {
  HOST: '127.0.0.1',
  PORT: '0',
  EDAFO_TILES: 'none',
  GOOGLE_MAPS_KEY: '',
  DATABASE_URL: '',
  EDAFO_SMTP_URL: '',
  EDAFO_PUBLIC_URL: '',
  EDAFO_S3_URL: '',
  EDAFO_S3_ACCESS_KEY: '',
  EDAFO_S3_SECRET_KEY: '',
  EDAFO_PUSH_SERVICES: 'none',
  EDAFO_WEBHOOK_HOSTS: '127.0.0.1',
};

/** Node optimises only the busiest code. The rest would not repay it before a test's server stops. */
const LESS_COMPILING = ['--wasm-tiering-budget=50000000', '--interrupt-budget=2000000'];

/** A benchmark runs Node as users do. */
const NODE_FLAGS = process.env.VITEST ? LESS_COMPILING : [];

/** Starts the built command line on a free loopback port, with no imagery, and waits until it is ready. */
export async function startEdafo(
  command: 'demo' | 'serve',
  env: Record<string, string>,
  { bin = 'dist/server/cli.js' } = {},
): Promise<EdafoProcess> {
  const child = spawn(process.execPath, [...NODE_FLAGS, bin, command], {
    env: { ...process.env, ...ISOLATED, ...env },
  });
  const closed = once(child, 'close') as Promise<[number | null]>;
  let output = '';
  let address: string | undefined;

  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output += chunk.toString();
        address ??= /ready at (\S+)/.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
    void closed.then(([code]) => reject(new Error(`Exited with code ${code}: ${output}`)));
  });
  return {
    url,
    pid: child.pid ?? 0,
    output: () => output,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}

/** Runs a command of the built command line to its end. `onStart` is given its process id. */
export async function runEdafo(
  args: readonly string[],
  env: Record<string, string>,
  onStart?: (pid: number) => void,
): Promise<{ code: number | null; output: string }> {
  const child = spawn(process.execPath, [...NODE_FLAGS, 'dist/server/cli.js', ...args], {
    env: { ...process.env, ...ISOLATED, ...env },
  });
  onStart?.(child.pid ?? 0);
  const [[code], ...outputs] = await Promise.all([
    once(child, 'close') as Promise<[number | null]>,
    text(child.stdout),
    text(child.stderr),
  ]);
  return { code, output: outputs.join('') };
}
