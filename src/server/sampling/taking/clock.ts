import { dayIn, isTooLongAgo } from '../../../domain/dates';
import { recordFarmEvent } from '../../accounts/audit/record';
import type { Context } from '../../platform/http/handler';
import type { MovableSample } from '../samples/status';

/**
 * An instant from a phone. One in the future or the distant past comes from a wrong clock, which is no
 * reason to refuse a day's work, so it becomes the moment at which the server heard of it.
 */
export function believable(now: Date, instant: string | undefined): Date {
  if (!instant || isTooLongAgo(instant, now)) return now;
  const claimed = new Date(instant);
  return claimed < now ? claimed : now;
}

/** Says in a sample's custody that the date it came with was not kept, and what that was. */
export async function noteReplacedDate(
  context: Context,
  sample: MovableSample,
  claimed: string | undefined,
): Promise<void> {
  if (!claimed || !isTooLongAgo(claimed, context.now)) return;
  const reason = dayIn(new Date(claimed), 'UTC');
  await recordFarmEvent(context, 'sample', sample, 'date_replaced', { reason });
}
