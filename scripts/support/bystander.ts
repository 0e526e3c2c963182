/** Somebody who makes ordinary calls while others give the server heavy work. */
import { setTimeout as pause } from 'node:timers/promises';
import { sessionAs } from './api';
import { report, timed } from './measure';

const BETWEEN_CALLS_MS = 20;

/** How long the work lasted, and the longest that a page of areas and a health check took meanwhile. */
export type Waits = Record<'lasted' | 'call' | 'health', number>;

export function reportWaits(label: string, runs: Waits[]): void {
  const each = (part: keyof Waits): number[] => runs.map((run) => run[part]);
  report(label, each('lasted'), 'ms');
  report('  Longest ordinary call', each('call'), 'ms');
  report('  Longest health check', each('health'), 'ms');
}

async function longestOf(call: () => Promise<unknown>, work: Promise<unknown>): Promise<number> {
  let isOver = false;
  const done = work.finally(() => (isOver = true)).catch(() => undefined);
  let longest = 0;
  for (; !isOver; await pause(BETWEEN_CALLS_MS))
    longest = Math.max(longest, (await timed(call))[1]);
  await done;
  return longest;
}

/** Prints its waits on the idle server, and gives a way to measure them during some work. */
export async function bystanderAt(
  url: string,
): Promise<(work: () => Promise<unknown>) => Promise<Waits>> {
  const sampler = await sessionAs(url, 'sampler');
  const organizationId = (await sessionAs(url, 'owner')).user.commercialOrganizationId;
  const listAreas = (): Promise<unknown> =>
    sampler.post('soilAreas/get-areas-by-client-pwa-filtered', { organizationId });
  const checkHealth = async (): Promise<unknown> => (await fetch(`${url}/api/health`)).text();

  async function waitsDuring(work: () => Promise<unknown>): Promise<Waits> {
    const working = timed(work);
    const [[, lasted], call, health] = await Promise.all([
      working,
      longestOf(listAreas, working),
      longestOf(checkHealth, working),
    ]);
    return { lasted, call, health };
  }

  await Promise.all([listAreas(), checkHealth()]);
  reportWaits('Idle', [await waitsDuring(() => pause(2000))]);
  return waitsDuring;
}
