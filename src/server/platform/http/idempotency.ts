import { createHash } from 'node:crypto';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Call } from '../../../contract/toolkit';
import type { Database } from '../db/database';
import { idempotencyKeys } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import type { Caller } from '../callers/caller';
import { Refusal } from './refusal';
import { derive, seal, unseal } from './sealed-reply';

interface Claim {
  caller: string;
  key: string;
  requestHash: string;
}

interface Ticket {
  claim: Claim;
  /** The key as it was sent, for a call with a secret. It is never stored. */
  sealedBy?: string;
}

/** A shorter key could be guessed from a copy of the database, and with it the secret. */
const MIN_SEALING_KEY = 32;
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
  { caller, token }: { caller: Caller | null; token: string | null },
  key: string | undefined,
  input: unknown,
): Promise<Ticket | null> {
  if (key === undefined || call.effect === 'read' || call.issuesToken) return null;
  if (call.secret && key.length < MIN_SEALING_KEY) return null;
  if (!KEY.test(key)) throw Refusal.ofField('Idempotency-Key', 'not_allowed');
  const plain = {
    caller: caller?.key ?? 'public',
    key,
    requestHash: await hashRequest(call, input),
  };
  if (!call.secret) return { claim: plain };

  // A public call is told from another by the link's token that it judges.
  const request = `request ${plain.requestHash} ${caller ? '' : token}`;
  const hidden = (purpose: string): string => derive(key, purpose).toString('base64url');
  return { claim: { ...plain, key: hidden('key'), requestHash: hidden(request) }, sealedBy: key };
}

function thisKey({ caller, key }: Claim | Slots<Claim>): SQL | undefined {
  return and(eq(idempotencyKeys.caller, caller), eq(idempotencyKeys.key, key));
}

const claimKey = statement((db, ticket: Slots<Claim>) =>
  db
    .insert(idempotencyKeys)
    .values(ticket)
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key }),
);

const keepReply = statement((db, { reply, ...ticket }: Slots<Claim & { reply: string }>) =>
  db
    .update(idempotencyKeys)
    .set({ reply: sql`${reply}` })
    .where(thisKey(ticket)),
);

/** The reply that this request got under its key, if it has been done. */
export async function keptReply(db: Database, { claim, sealedBy }: Ticket): Promise<object | null> {
  const [kept] = await db.select().from(idempotencyKeys).where(thisKey(claim));
  if (!kept) return null;
  if (kept.requestHash !== claim.requestHash) throw new Refusal('key_reused');
  const text = kept.reply && sealedBy ? unseal(sealedBy, kept.reply) : kept.reply;
  return JSON.parse(text ?? '{}') as object;
}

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
  const { claim, sealedBy } = ticket;
  if ((await claimKey(tx, claim)).length === 0) return (await keptReply(tx, ticket)) ?? {};

  const reply = await work();
  const text = JSON.stringify(reply);
  await keepReply(tx, { ...claim, reply: sealedBy ? seal(sealedBy, text) : text });
  return reply;
}
