import { readSettings } from '../../src/server/platform/settings';
import { startServer } from '../../src/server/app/start';
import { useDemo } from './demo';
import { startPushService } from './push';

/** `settings` may be a function, for values that are known only once tests start. */
export async function serveCopy(env, settings) {
  const extra = typeof settings === 'function' ? await settings() : settings;
  const push = await startPushService();
  const isolated = {
    PORT: '0',
    EDAFO_TILES: 'none',
    EDAFO_WEBHOOK_HOSTS: '127.0.0.1',
    ...push.settings,
  };
  const server = await startServer(readSettings('demo', { ...isolated, ...env, ...extra }));
  return { ...server, push, close: () => server.close().then(push.close) };
}

/**
 * The real server, in this process, on a copy of the demo. Its `services` give tests the database
 * and the clock.
 */
export function useServer(settings = {}) {
  return useDemo((env) => serveCopy(env, settings));
}

/** Runs `work` with the server's clock moved on by so many hours. */
export async function hoursLater({ services }, hours, work) {
  const { clock } = services;
  services.clock = () => new Date(Date.now() + hours * 3_600_000);
  try {
    return await work();
  } finally {
    services.clock = clock;
  }
}
