import { createHash } from 'node:crypto';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Call } from '../../../contract/toolkit';
import type { Database } from '../db/database';
import { only } from '../db/rows';
import { idempotencyKeys } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import type { Caller } from '../callers/caller';
import { Refusal } from './refusal';

interface Ticket {
  caller: string;
  key: string;
  requestHash: string;
}

const KEY = /^[\x20-\x7e]{1,255}$/;

/** Hashes the validated input, so key order, spacing and multipart boundaries do not count. */
async function hashRequest(call: Call, input: unknown): Promise<string> {
  const hash = createHash('sha256').update(call.path).update(JSON.stringify(input));
  for (const value of Object.values(input as object)) {
    if (value instanceof Blob) hash.update(new Uint8Array(await value.arrayBuffer()));
  }
  return hash.digest('base64url');
}

export async function ticketFor(
  call: Call,
  caller: Caller | null,
  key: string | undefined,
  input: unknown,
): Promise<Ticket | null> {
  if (key === undefined || call.effect === 'read' || call.secret) return null;
  if (!KEY.test(key)) throw Refusal.ofField('Idempotency-Key', 'not_allowed');
  return { caller: caller?.key ?? 'public', key, requestHash: await hashRequest(call, input) };
}

function thisKey({ caller, key }: Ticket | Slots<Ticket>): SQL | undefined {
  return and(eq(idempotencyKeys.caller, caller), eq(idempotencyKeys.key, key));
}

const claim = statement((db, ticket: Slots<Ticket>) =>
  db
    .insert(idempotencyKeys)
    .values(ticket)
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key }),
);

const keepReply = statement((db, { reply, ...ticket }: Slots<Ticket & { reply: string }>) =>
  db
    .update(idempotencyKeys)
    .set({ reply: sql`${reply}` })
    .where(thisKey(ticket)),
);

/**
 * Does the work unless it was done under this key, in which case the kept reply is returned. The
 * key is claimed in the work's own transaction: a concurrent resend waits on it, and a failure
 * frees it.
 */
export async function once(
  tx: Database,
  ticket: Ticket | null,
  work: () => Promise<object>,
): Promise<object> {
  if (!ticket) return work();
  if ((await claim(tx, ticket)).length === 0) {
    const kept = only(await tx.select().from(idempotencyKeys).where(thisKey(ticket)));
    if (kept.requestHash !== ticket.requestHash) throw new Refusal('key_reused');
    return JSON.parse(kept.reply ?? '{}') as object;
  }

  const reply = await work();
  await keepReply(tx, { ...ticket, reply: JSON.stringify(reply) });
  return reply;
}
