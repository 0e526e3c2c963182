import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { startAnnouncing } from '../laboratory/announcing';
import { startBackgroundWork } from '../platform/background';
import { commandListener } from './control/listener';
import type { OpenDatabase } from '../platform/db/database';
import { openDatabase } from '../platform/db/open';
import { checkFileStore, openFileStore } from '../platform/files/open';
import { createApp } from '../platform/http/app';
import { claimInstallation } from '../operations/installation/claim';
import { OperatorError } from '../platform/operator-error';
import type { Services } from '../platform/services';
import type { Settings } from '../platform/settings';
import { startDigests } from '../results/attention/digest';
import { freezeCompletedProjects } from '../advice/trials/freezing';
import { keepSeriesKeysCurrent } from '../results/readings/rekey';
import { CALLS, DOWNLOADS } from './registry';

export type OpenServices = Services & OpenDatabase;

export interface RunningServer {
  url: string;
  services: Services;
  close: () => Promise<void>;
}

const GRACE_MS = 10_000;

/** Longer than a proxy keeps an idle connection, so that it never reuses one that is closing. */
const KEEP_ALIVE_MS = 125_000;

/** Opens the database and the file store, and fills a new demo with its data. */
export async function openServices(settings: Settings): Promise<OpenServices> {
  const fileStore = await openFileStore(settings);
  await checkFileStore(settings, fileStore);
  const { database, onServing, close } = await openDatabase(settings);
  try {
    const { signingKey, needsDemoData } = await claimInstallation(database, settings.kind);
    await keepSeriesKeysCurrent(database);
    await freezeCompletedProjects(database);
    const services = {
      settings,
      database,
      fileStore,
      signingKey,
      appUrl: settings.publicUrl ?? '',
      clock: (): Date => new Date(),
    };
    if (needsDemoData) await (await import('./demo/seed')).seedDemo(services);
    return { ...services, onServing, close };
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

/** Takes no more connections, and lets the calls in progress finish. */
async function drain(server: Server): Promise<void> {
  // A busy client would otherwise keep its connection, and so the process, for the whole grace.
  server.prependListener('request', (_request, response) =>
    response.setHeader('connection', 'close'),
  );
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(impatience);
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const services = await openServices(settings);
  const app = createApp(services, { calls: CALLS, downloads: DOWNLOADS });
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  server.keepAliveTimeout = KEEP_ALIVE_MS;

  const url = await listen(server, settings).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  services.appUrl ||= url;
  services.onServing(commandListener(services));
  const stops = [startBackgroundWork(services), startDigests(services), startAnnouncing(services)];

  async function close(): Promise<void> {
    await Promise.all([drain(server), ...stops.map((stop) => stop())]);
    await services.close();
  }
  return { url, services, close };
}
