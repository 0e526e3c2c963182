import { spawn, spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';

type Settings = Record<string, string>;

function optionsWith(env: Settings): SpawnOptions {
  return { stdio: 'inherit', shell: process.platform === 'win32', env: { ...process.env, ...env } };
}

/** Runs one of the project's tools and returns whether it succeeded. */
export function run(tool: string, args: readonly string[], env: Settings = {}): boolean {
  return spawnSync('npx', ['--no-install', tool, ...args], optionsWith(env)).status === 0;
}

/** Runs several tools at once, and returns whether all succeeded. */
export async function runTogether(
  commands: readonly string[][],
  env: Settings = {},
): Promise<boolean> {
  const exits = commands.map((command) =>
    once(spawn('npx', ['--no-install', ...command], optionsWith(env)), 'close'),
  );
  return (await Promise.all(exits)).every(([status]) => status === 0);
}
