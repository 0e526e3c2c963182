import { existsSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { clusterIn } from '../../platform/db/database';
import { reachHolder } from '../../platform/db/folder-socket';
import { connect } from '../../platform/db/open';
import { openFileStore } from '../../platform/files/open';
import { OperatorError } from '../../platform/operator-error';
import type { Settings } from '../../platform/settings';
import { TASKS, type TaskName } from './tasks';

async function* askHolder(socket: Socket, path: string): AsyncGenerator<Uint8Array> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ method: 'POST', path, createConnection: () => socket }, resolve)
      .on('error', reject)
      .end();
  }).catch(() => {
    throw new OperatorError(
      'The data folder is held by an Edafo process that is starting, stopping or busy with a command. Try again.',
    );
  });
  if (response.statusCode !== 200) throw new OperatorError(await text(response));
  try {
    yield* response as AsyncIterable<Uint8Array>;
  } catch {
    throw new OperatorError(
      'The running server broke off. Its log says why, unless it was stopped.',
    );
  }
}

/** Runs a task on the data, through the server if one holds the embedded database. */
export async function* runTask(
  settings: Settings,
  name: TaskName,
  argument = '',
): AsyncGenerator<Uint8Array> {
  const { databaseUrl, dataFolder, publicUrl, host, port } = settings;
  if (!databaseUrl) {
    if (!existsSync(clusterIn(dataFolder))) {
      throw new OperatorError(
        `${dataFolder} holds no installation. Set EDAFO_DATA or DATABASE_URL.`,
      );
    }
    const holder = await reachHolder(dataFolder);
    if (holder) return yield* askHolder(holder, `/${name}/${encodeURIComponent(argument)}`);
  }
  // Not migrated, so that a backup made before an upgrade leaves the data as it is.
  const { database, close } = await connect(settings);
  try {
    const appUrl = publicUrl ?? `http://${host}:${port}`;
    const fileStore = await openFileStore(settings);
    yield* TASKS[name]({ database, fileStore, settings, appUrl }, argument);
  } finally {
    await close();
  }
}
