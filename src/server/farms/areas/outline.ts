import type { GivenOutline, Measured, WholeOutline } from '../../../domain/geometry/given-outline';
import { only } from '../../platform/db/rows';
import { Refusal } from '../../platform/http/refusal';
import { computingQueue } from '../../platform/work/queues';
import type { Requester } from '../../platform/work/requester';
import { measureOutlines } from './measuring';

/** However these lie, measuring them takes less time than waking a thread. */
const FEW_CORNERS = 100;

function cornersOf({ polygon = [], geometry }: GivenOutline): number {
  return geometry ? geometry.coordinates.flat(2).length : polygon.length;
}

/** Checks and measures outlines. It may wait for a thread, so it must run outside a transaction. */
export async function measureAll(requester: Requester, given: GivenOutline[]): Promise<Measured[]> {
  const corners = given.reduce((sum, outline) => sum + cornersOf(outline), 0);
  if (corners <= FEW_CORNERS) return measureOutlines(given);
  return computingQueue.runJob(requester, 'measureOutlines', given);
}

export async function validOutline(
  requester: Requester,
  given: GivenOutline,
): Promise<WholeOutline> {
  const { outline, fault } = only(await measureAll(requester, [given]));
  if (fault) throw new Refusal('invalid_outline', { outline: fault });
  return outline;
}
