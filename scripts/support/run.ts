import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** Runs one of the project's tools and returns whether it succeeded. */
export function run(
  tool: string,
  args: readonly string[],
  env: Record<string, string> = {},
): boolean {
  const { status } = spawnSync('npx', ['--no-install', tool, ...args], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...process.env, ...env },
  });
  return status === 0;
}

/** Runs several tools at once, and returns whether all succeeded. */
export async function runTogether(commands: readonly string[][]): Promise<boolean> {
  const options = { stdio: 'inherit', shell: process.platform === 'win32' } as const;
  const exits = commands.map((command) =>
    once(spawn('npx', ['--no-install', ...command], options), 'close'),
  );
  return (await Promise.all(exits)).every(([status]) => status === 0);
}
