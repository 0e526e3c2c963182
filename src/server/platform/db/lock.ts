import { createHash, randomBytes } from 'node:crypto';
import { chmod, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import { errorCode } from './database';

type Unlock = () => Promise<void>;
type Welcome = (socket: Socket) => void;

const SOCKET_NAME = /^lock-\w+\.sock$/;
const isWindows = process.platform === 'win32';

function listen(path: string, welcome: Welcome): Promise<Unlock> {
  const guests = new Set<Socket>();
  const server = createServer((socket) => {
    guests.add(socket);
    socket.on('error', () => undefined).on('close', () => guests.delete(socket));
    welcome(socket);
  }).unref();

  function close(): Promise<void> {
    for (const socket of guests) socket.destroy();
    return new Promise((resolve) => server.close(() => resolve()));
  }
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(path, () => resolve(close));
  });
}

/** Null when nothing listens there any more. */
function knock(path: string): Promise<Socket | null> {
  return new Promise((resolve, reject) => {
    const socket = connect(path, () => resolve(socket));
    socket.on('error', (error) =>
      ['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '') ? resolve(null) : reject(error),
    );
  });
}

function isHeld(path: string): Promise<boolean> {
  return knock(path).then(
    (socket) => Boolean(socket?.destroy()),
    () => true,
  );
}

/** A socket's path may have only about 100 bytes, so the folder is reached through a short link. */
async function throughShortcut<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  const scratch = await mkdtemp(join(tmpdir(), 'edafo-'));
  try {
    await symlink(folder, join(scratch, 'data'));
    return await work(join(scratch, 'data'));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function socketsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => SOCKET_NAME.test(name));
}

/** Each contender listens first and looks second, so of two that start together, one sees the other. */
function lockBySocket(folder: string, welcome: Welcome): Promise<Unlock | null> {
  return throughShortcut(folder, async (shortcut) => {
    const own = `lock-${randomBytes(6).toString('hex')}.sock`;
    const close = await listen(join(shortcut, own), welcome);
    // Whoever can connect can read all the data. A rival may have taken the socket for a stale one.
    await chmod(join(folder, own), 0o600).catch(async (error: unknown) => {
      await close();
      throw error;
    });
    const unlock: Unlock = async () => {
      await close();
      await rm(join(folder, own), { force: true });
    };
    for (const other of await socketsIn(folder)) {
      if (other === own) continue;
      if (await isHeld(join(shortcut, other))) return unlock().then(() => null);
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  });
}

function pipeOf(folder: string): string {
  return `\\\\.\\pipe\\edafo-${createHash('sha256').update(folder.toLowerCase()).digest('hex')}`;
}

/**
 * Two processes can open one PGlite folder, and then silently lose rows. The lock is a listening
 * socket: the system frees it however its holder dies, and never while the holder is merely busy.
 */
export async function lockFolder(
  dataFolder: string,
  welcome: Welcome = (socket) => socket.destroy(),
): Promise<Unlock> {
  const folder = await realpath(dataFolder);
  const unlock = await (isWindows
    ? listen(pipeOf(folder), welcome).catch(() => null)
    : lockBySocket(folder, welcome));
  if (unlock) return unlock;
  throw new OperatorError(
    `The data folder ${dataFolder} is in use by another Edafo process. Stop it, or set EDAFO_DATA.`,
  );
}

/** A connection to the process that holds the folder, if one does. */
export async function reachHolder(dataFolder: string): Promise<Socket | null> {
  const folder = await realpath(dataFolder);
  if (isWindows) return knock(pipeOf(folder));
  return throughShortcut(folder, async (shortcut) => {
    for (const name of await socketsIn(folder)) {
      const socket = await knock(join(shortcut, name));
      if (socket) return socket;
    }
    return null;
  });
}
