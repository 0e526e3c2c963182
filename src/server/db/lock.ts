import { createHash, randomBytes } from 'node:crypto';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import { errorCode } from './database';

type Unlock = () => Promise<void>;

const SOCKET_NAME = /^lock-\w+\.sock$/;

function listen(path: string): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.once('error', reject).listen(path, () => resolve(server));
  });
}

function close(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

function isHeld(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', (error) =>
      resolve(!['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '')),
    );
  });
}

/** Each contender listens first and looks second, so of two that start together, one sees the other. */
async function lockBySocket(folder: string): Promise<Unlock | null> {
  // A socket's path may have only about 100 bytes, so the folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), 'edafo-'));
  try {
    const shortcut = join(scratch, 'data');
    await symlink(folder, shortcut);
    const own = `lock-${randomBytes(6).toString('hex')}.sock`;
    const server = await listen(join(shortcut, own));
    const unlock: Unlock = async () => {
      await close(server);
      await rm(join(folder, own), { force: true });
    };
    for (const other of await readdir(folder)) {
      if (other === own || !SOCKET_NAME.test(other)) continue;
      if (await isHeld(join(shortcut, other))) return unlock().then(() => null);
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function lockByPipe(folder: string): Promise<Unlock | null> {
  const name = createHash('sha256').update(folder.toLowerCase()).digest('hex');
  const server = await listen(`\\\\.\\pipe\\edafo-${name}`).catch(() => null);
  return server && (() => close(server));
}

/**
 * Two processes can open one PGlite folder, and then silently lose rows. The lock is a listening
 * socket: the system frees it however its holder dies, and never while the holder is merely busy.
 */
export async function lockFolder(dataFolder: string): Promise<Unlock> {
  const folder = await realpath(dataFolder);
  const unlock = await (process.platform === 'win32' ? lockByPipe : lockBySocket)(folder);
  if (unlock) return unlock;
  throw new OperatorError(
    `The data folder ${dataFolder} is in use by another Edafo process. Stop it, or set EDAFO_DATA.`,
  );
}
