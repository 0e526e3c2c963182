import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installFromDebian } from './debian';
import { freePort } from './free-port';

const DEBIAN_ROOT = '/usr/lib/postgresql';

export interface Postgres {
  url: string;
  /** Stops it as a crash would, keeping its data for `resume`. */
  crash: () => void;
  resume: () => void;
  stop: () => void;
}

function findPrograms(): string | undefined {
  const debian = existsSync(DEBIAN_ROOT)
    ? readdirSync(DEBIAN_ROOT).map((major) => join(DEBIAN_ROOT, major, 'bin'))
    : [];
  const folders = [...debian, ...(process.env.PATH ?? '').split(delimiter)];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function ownerFor(folder: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const [uid = 0, gid = 0] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'nobody'])),
  );
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** Starts a throwaway PostgreSQL server on loopback, installing Debian's when there is none. */
export async function startPostgres(): Promise<Postgres> {
  if (!findPrograms()) installFromDebian('postgresql');
  const programs = findPrograms();
  if (!programs)
    throw new Error('PostgreSQL could not be installed. Put initdb and pg_ctl on PATH.');

  const folder = mkdtempSync(join(tmpdir(), 'edafo-postgres-'));
  const options = { ...ownerFor(folder), cwd: folder, stdio: 'pipe' } as const;
  const call = (program: string, ...args: string[]): void =>
    void execFileSync(join(programs, program), ['-D', 'data', ...args], options);
  const port = await freePort();

  call('initdb', '--username=edafo', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const resume = (): void =>
    call('pg_ctl', 'start', '--wait', '--log=log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const crash = (): void => call('pg_ctl', 'stop', '--mode=immediate');
  resume();
  return {
    url: `postgres://edafo@127.0.0.1:${port}/postgres`,
    crash,
    resume,
    stop() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
