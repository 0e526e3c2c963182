import { spawnSync } from 'node:child_process';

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
