/** The local socket in a data folder, on which the process that holds the folder listens. */
import { createHash } from 'node:crypto';
import { mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from './database';

type Close = () => Promise<void>;
export type OnConnection = (socket: Socket) => void;

const SOCKET_NAME = /^lock-\w+\.sock$/;
export const isWindows = process.platform === 'win32';

export function listen(path: string, onConnection: OnConnection): Promise<Close> {
  const connections = new Set<Socket>();
  const server = createServer((socket) => {
    connections.add(socket);
    socket.on('error', () => undefined).on('close', () => connections.delete(socket));
    onConnection(socket);
  }).unref();

  function close(): Promise<void> {
    for (const socket of connections) socket.destroy();
    return new Promise((resolve) => server.close(() => resolve()));
  }
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(path, () => resolve(close));
  });
}

/** Null when nothing listens there any more. */
export function connectTo(path: string): Promise<Socket | null> {
  return new Promise((resolve, reject) => {
    const socket = connect(path, () => resolve(socket));
    socket.on('error', (error) =>
      ['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '') ? resolve(null) : reject(error),
    );
  });
}

/** A socket's path may have only about 100 bytes, so the folder is reached through a short link. */
export async function throughShortcut<T>(
  folder: string,
  work: (path: string) => Promise<T>,
): Promise<T> {
  const scratch = await mkdtemp(join(tmpdir(), 'edafo-'));
  try {
    await symlink(folder, join(scratch, 'data'));
    return await work(join(scratch, 'data'));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

export async function socketsIn(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => SOCKET_NAME.test(name));
}

export function pipeOf(folder: string): string {
  return `\\\\.\\pipe\\edafo-${createHash('sha256').update(folder.toLowerCase()).digest('hex')}`;
}

/** A connection to the process that holds the folder, if one does. */
export async function reachHolder(dataFolder: string): Promise<Socket | null> {
  const folder = await realpath(dataFolder);
  if (isWindows) return connectTo(pipeOf(folder));
  return throughShortcut(folder, async (shortcut) => {
    for (const name of await socketsIn(folder)) {
      const socket = await connectTo(join(shortcut, name));
      if (socket) return socket;
    }
    return null;
  });
}
