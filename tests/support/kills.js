import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { seededRandom } from '../../src/domain/random';
import { startLoad } from './load';

export const KILLS = Number(process.env.EDAFO_KILLS ?? 2);
export const KILLS_TIMEOUT_MS = 120_000 + KILLS * 30_000;

/** Kills a server outright, again and again, while samples are being written to it. */
export async function surviveKills(env) {
  let server = await startEdafo('demo', env);
  onTestFinished(() => server.stop('SIGKILL'));
  // The same port each time, so that the load never knocks at one that something else has taken.
  const again = { ...env, PORT: new URL(server.url).port };
  const load = await startLoad(() => [server.url]);
  const random = seededRandom(9);
  for (let kill = 0; kill < KILLS; kill++) {
    await load.progress(3);
    await pause(random() * 60);
    await server.stop('SIGKILL');
    server = await startEdafo('demo', again);
  }
  await load.stop();
  await load.expectKept(server.url);
  expect(load.refusals).toEqual([]);
  expect(load.cutOff, 'calls that a kill cut off').toBeGreaterThanOrEqual(KILLS / 2);
  console.log(
    `${KILLS} kills cut ${load.cutOff} calls off and lost none of ${load.samples.length} samples.`,
  );
}
