import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { openDatabase } from './db/open';
import { folderStore } from './files/folder-store';
import { createApp } from './http/app';
import { claimInstallation } from './installation/claim';
import { startCourier } from './mail/courier';
import { OperatorError } from './operator-error';
import type { Services } from './services';
import type { Settings } from './settings';

export interface OpenServices extends Services {
  close: () => Promise<void>;
}

export interface RunningServer {
  url: string;
  services: Services;
  close: () => Promise<void>;
}

const GRACE_MS = 5000;

/** Opens the database and the file store, and fills a new demo with its data. */
export async function openServices(settings: Settings): Promise<OpenServices> {
  const { database, close } = await openDatabase(settings);
  try {
    const { signingKey, needsDemoData } = await claimInstallation(database, settings.kind);
    const fileStore = folderStore(join(settings.dataFolder, 'files'));
    const services = {
      settings,
      database,
      fileStore,
      signingKey,
      appUrl: settings.publicUrl ?? '',
      clock: (): Date => new Date(),
    };
    if (needsDemoData) await (await import('./demo/seed')).seedDemo(services);
    return { ...services, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function listen(server: Server, { host, port }: Settings): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
      reject(new OperatorError(`Cannot listen on ${host}:${port}: ${cause}. Set PORT or HOST.`));
    });
    server.listen(port, host, () => {
      const name = host.includes(':') ? `[${host}]` : host;
      resolve(`http://${name}:${(server.address() as AddressInfo).port}`);
    });
  });
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const services = await openServices(settings);
  const server = createAdaptorServer({ fetch: createApp(services).fetch }) as Server;

  const url = await listen(server, settings).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  services.appUrl ||= url;
  const stopCourier = startCourier(services);

  async function close(): Promise<void> {
    const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(impatience);
    await stopCourier();
    await services.close();
  }
  return { url, services, close };
}
