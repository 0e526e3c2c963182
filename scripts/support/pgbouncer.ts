import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installFromDebian } from './debian';
import { freePort } from './free-port';
import { ownerFor } from './postgres';

export interface PgBouncer {
  /** The database through the pooler, on this machine. It listens on 127.0.0.2 as well. */
  url: string;
  /** The file of its self-signed certificate, which is for 127.0.0.2. */
  certificate: string;
  stop: () => void;
}

function findProgram(): string | undefined {
  const folders = ['/usr/sbin', ...(process.env.PATH ?? '').split(delimiter)];
  return folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync);
}

/** Starts PgBouncer in transaction mode before a database, installing Debian's when there is none. */
export async function startPgBouncer(databaseUrl: string, { tls = true } = {}): Promise<PgBouncer> {
  if (!findProgram()) installFromDebian('pgbouncer');
  const program = findProgram();
  if (!program) throw new Error('PgBouncer could not be installed. Put pgbouncer on PATH.');

  const folder = mkdtempSync(join(tmpdir(), 'edafo-pgbouncer-'));
  const options = { ...ownerFor(folder), cwd: folder, stdio: 'pipe' } as const;
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem';
  const subject = '-subj /CN=pooler -addext subjectAltName=IP:127.0.0.2';
  execFileSync('openssl', `${selfSigned} ${subject}`.split(' '), options);

  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1, 127.0.0.2
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
client_tls_sslmode = ${tls ? 'allow' : 'disable'}
client_tls_key_file = key.pem
client_tls_cert_file = certificate.pem
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const child = spawn(program, ['pgbouncer.ini'], options);
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (line: Buffer) => line.includes('process up') && resolve(null));
    child.on('close', (code) => reject(new Error(`PgBouncer exited with code ${code}`)));
  });
  url.port = String(port);
  return {
    url: url.href,
    certificate: join(folder, 'certificate.pem'),
    stop() {
      child.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
