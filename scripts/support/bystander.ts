/** Somebody who makes ordinary calls while others give the server heavy work. */
import { setTimeout as pause } from 'node:timers/promises';
import { sessionAs } from './api';
import { report, timed } from './measure';

const BETWEEN_CALLS_MS = 20;

export interface Bystander {
  /** Prints the longest that a page of areas and a health check took while the work lasted. */
  during: (label: string, work: () => Promise<unknown>) => Promise<void>;
}

/** Starts by printing its waits on the idle server. */
export async function bystanderAt(url: string): Promise<Bystander> {
  const sampler = await sessionAs(url, 'sampler');
  const organizationId = (await sessionAs(url, 'owner')).user.commercialOrganizationId;
  const listAreas = (): Promise<unknown> =>
    sampler.post('soilAreas/get-areas-by-client-pwa-filtered', { organizationId });
  const checkHealth = async (): Promise<unknown> => (await fetch(`${url}/api/health`)).text();

  async function longestOf(call: () => Promise<unknown>, work: Promise<unknown>): Promise<number> {
    let isOver = false;
    const done = work.finally(() => (isOver = true)).catch(() => undefined);
    let longest = 0;
    for (; !isOver; await pause(BETWEEN_CALLS_MS))
      longest = Math.max(longest, (await timed(call))[1]);
    await done;
    return longest;
  }

  async function during(label: string, work: () => Promise<unknown>): Promise<void> {
    const working = timed(work);
    const [[, lasted], call, health] = await Promise.all([
      working,
      longestOf(listAreas, working),
      longestOf(checkHealth, working),
    ]);
    report(label, lasted, 'ms');
    report('  Longest ordinary call', call, 'ms');
    report('  Longest health check', health, 'ms');
  }

  await Promise.all([listAreas(), checkHealth()]);
  await during('Idle', () => pause(2000));
  return { during };
}
