import { randomBytes } from 'node:crypto';
import { chmod, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import {
  isWindows,
  connectTo,
  listen,
  pipeOf,
  socketsIn,
  throughShortcut,
  type OnConnection,
} from './folder-socket';

type Unlock = () => Promise<void>;

function isHeld(path: string): Promise<boolean> {
  return connectTo(path).then(
    (socket) => Boolean(socket?.destroy()),
    () => true,
  );
}

/** Each contender listens first and looks second, so of two that start together, one sees the other. */
function lockBySocket(folder: string, onConnection: OnConnection): Promise<Unlock | null> {
  return throughShortcut(folder, async (shortcut) => {
    const own = `lock-${randomBytes(6).toString('hex')}.sock`;
    const close = await listen(join(shortcut, own), onConnection);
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

/**
 * Two processes can open one PGlite folder, and then silently lose rows. The lock is a listening
 * socket: the system frees it however its holder dies, and never while the holder is merely busy.
 */
export async function lockFolder(
  dataFolder: string,
  onConnection: OnConnection = (socket) => socket.destroy(),
): Promise<Unlock> {
  const folder = await realpath(dataFolder);
  const unlock = await (isWindows
    ? listen(pipeOf(folder), onConnection).catch(() => null)
    : lockBySocket(folder, onConnection));
  if (unlock) return unlock;
  throw new OperatorError(
    `The data folder ${dataFolder} is in use by another Edafo process. Stop it, or set EDAFO_DATA.`,
  );
}
