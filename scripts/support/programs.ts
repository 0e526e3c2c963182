import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

/** The path of the first of these programs that is on PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** A program of a conda-forge package, which is installed under `.cache` if micromamba is there. */
export function fromCondaForge(name: string, program = name): string | undefined {
  const prefix = resolve('.cache', name);
  const installed = join(prefix, 'bin', program);
  if (!existsSync(installed) && onPath('micromamba')) {
    console.log(`Installing ${name}…`);
    const from = ['--override-channels', '-c', 'conda-forge'];
    spawnSync('micromamba', ['create', '-y', '-q', '-p', prefix, ...from, name], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  return existsSync(installed) ? installed : undefined;
}
