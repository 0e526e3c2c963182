import { and, eq, gt, gte, like, or, sql } from 'drizzle-orm';
import { only } from '../db/rows';
import { rateLimits } from '../db/schema';
import type { Moment } from '../http/handler';
import { Refusal } from '../http/refusal';
import { hashSecret } from '../secrets';

export interface Limit {
  name: string;
  most: number;
  minutes: number;
}

/** A limit, and whom it is counted for. */
export type Meter = [limit: Limit, ...subjects: string[]];

export const LIMITS = {
  /** Reached first, so that one stranger cannot lock somebody out. */
  guessesFromOnePlace: { name: 'guess', most: 10, minutes: 15 },
  guessesAtAccount: { name: 'guess', most: 50, minutes: 15 },
  /** Generous, because a whole office can share one address. */
  guessesByAddress: { name: 'guesser', most: 100, minutes: 15 },
  resetsOfAccount: { name: 'reset', most: 10, minutes: 60 },
  resetsByAddress: { name: 'resetter', most: 30, minutes: 60 },
  invitations: { name: 'invitation', most: 200, minutes: 60 },
  /** Power BI reads a source several times for one refresh. */
  feedReads: { name: 'feed', most: 120, minutes: 60 },
  reportMails: { name: 'report mail', most: 300, minutes: 60 },
  /** Higher, because a whole list of clients can be imported at once. */
  clientInvitations: { name: 'client invitation', most: 2000, minutes: 60 },
  /** Each replaced secret adds a signature to every delivery for a day. */
  webhookSecrets: { name: 'webhook secret', most: 10, minutes: 24 * 60 },
  webhookSendings: { name: 'webhook sending', most: 120, minutes: 60 },
} satisfies Record<string, Limit>;

/** Subjects are hashed, so that the table holds no emails or addresses. */
function keyOf([{ name }, ...subjects]: Meter): string {
  return [name, ...subjects.map(hashSecret)].join(' ');
}

function tooMany(resetsAt: Date, now: Date): Refusal {
  const retryAfter = Math.ceil((resetsAt.getTime() - now.getTime()) / 1000);
  return new Refusal('too_many_attempts', { retryAfter });
}

/** Counts one use in a single statement, so that processes never lose each other's. */
export async function spend({ unscoped, now }: Moment, ...meter: Meter): Promise<void> {
  const [{ most, minutes }] = meter;
  const isOpen = gt(rateLimits.resetsAt, now);
  const { count, resetsAt } = only(
    await unscoped
      .insert(rateLimits)
      .values({ key: keyOf(meter), count: 1, resetsAt: new Date(now.getTime() + minutes * 60_000) })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`case when ${isOpen} then ${rateLimits.count} + 1 else 1 end`,
          resetsAt: sql`case when ${isOpen} then ${rateLimits.resetsAt} else excluded.resets_at end`,
        },
      })
      .returning(),
  );
  if (count > most) throw tooMany(resetsAt, now);
}

export async function refuseIfSpent({ unscoped, now }: Moment, meters: Meter[]): Promise<void> {
  const spent = meters.map((meter) =>
    and(eq(rateLimits.key, keyOf(meter)), gte(rateLimits.count, meter[0].most)),
  );
  const [row] = await unscoped
    .select()
    .from(rateLimits)
    .where(and(or(...spent), gt(rateLimits.resetsAt, now)));
  if (row) throw tooMany(row.resetsAt, now);
}

/** Forgets a meter, and those that count the same subject more narrowly. */
export async function forgive({ unscoped }: Moment, ...meter: Meter): Promise<void> {
  const prefix = keyOf(meter).replaceAll('_', '\\_');
  await unscoped.delete(rateLimits).where(like(rateLimits.key, `${prefix}%`));
}
