import type { PublicContext } from '../../platform/http/handler';
import { verifyPassword } from './passwords';
import { LIMITS, refuseIfSpent, spend, type Meter } from '../../platform/limits/rate-limits';

/**
 * Checks a password, and counts a wrong one. It must run outside a transaction, whose rollback
 * would forget the count. Emails without an account are counted alike, so the limit tells nothing.
 */
export async function tryPassword(
  context: PublicContext,
  { email, password }: { email: string; password: string },
  hash: string | null,
): Promise<boolean> {
  const meters: Meter[] = [
    [LIMITS.guessesFromOnePlace, email, context.address],
    [LIMITS.guessesAtAccount, email],
    [LIMITS.guessesByAddress, context.address],
  ];
  await refuseIfSpent(context, meters);
  const genuine = await verifyPassword(context.requester, password, hash);
  // Asked again, because guesses that were sent together all passed the first time.
  if (genuine) await refuseIfSpent(context, meters);
  else for (const meter of meters) await spend(context, ...meter);
  return genuine;
}
