import { createHash } from 'node:crypto';
import { and, eq, lt, sql } from 'drizzle-orm';
import { uploadImage, uploadKey } from '../../../contract/platform/files';
import type { Call, InputOf } from '../../../contract/toolkit';
import type { Database } from '../db/database';
import { idempotencyKeys } from '../db/schema';
import { IS_LONG_REPLY } from '../db/schema/indexed';
import { statement, type Slots } from '../db/statement';
import type { Caller } from '../callers/caller';
import { bytesOf } from './received-file';
import { Refusal } from './refusal';
import { derive, seal, unseal } from './sealed-reply';
import type { ReplyForm } from './short-reply';

interface Claim {
  key: string;
  requestHash: string;
  createdAt: Date;
}

interface Ticket {
  claim: Claim;
  /** The key as it was sent, for a call with a secret. It is never stored. */
  sealedBy?: string;
}

const LONG_REPLY_LIFETIME_MS = 90 * 86_400_000;
/** 66 bits, which only have to tell a request from the one other that used its key. */
const REQUEST_HASH_LENGTH = 11;

/** A shorter key could be guessed from a copy of the database, and with it the secret. */
const MIN_SEALING_KEY = 32;
const KEY = /^[\x20-\x7e]{1,255}$/;

/** Hashes the validated input, so key order, spacing and multipart boundaries do not count. */
async function hashRequest(call: Call, input: unknown): Promise<string> {
  const hash = createHash('sha256').update(call.path).update(JSON.stringify(input));
  for (const value of Object.values(input as object)) {
    if (value instanceof Blob) hash.update(await bytesOf(value));
  }
  return hash.digest('base64url');
}

function claimOf(caller: Caller | null, key: string, requestHash: string, now: Date): Claim {
  const hash = createHash('sha256').update(`${caller?.key ?? 'public'}\n${key}`);
  return {
    key: hash.digest('hex').slice(0, 32),
    requestHash: requestHash.slice(0, REQUEST_HASH_LENGTH),
    createdAt: now,
  };
}

/** The file's own row knows such an upload again. A kept reply could outlive the file, and lie. */
function isKeyedByFile(call: Call, key: string, input: unknown): boolean {
  if (call !== uploadImage) return false;
  const { _id } = input as InputOf<typeof uploadImage>;
  return _id !== undefined && key === uploadKey(_id);
}

export async function ticketFor(
  call: Call,
  { caller, token, now }: { caller: Caller | null; token: string | null; now: Date },
  key: string | undefined,
  input: unknown,
): Promise<Ticket | null> {
  if (key === undefined || call.effect === 'read' || call.issuesToken) return null;
  if (call.secret && key.length < MIN_SEALING_KEY) return null;
  if (!KEY.test(key)) throw Refusal.ofField('Idempotency-Key', 'not_allowed');
  if (isKeyedByFile(call, key, input)) return null;
  const requestHash = await hashRequest(call, input);
  if (!call.secret) return { claim: claimOf(caller, key, requestHash, now) };

  // A public call is told from another by the link's token that it judges.
  const request = `request ${requestHash} ${caller ? '' : token}`;
  const hidden = (purpose: string): string => derive(key, purpose).toString('base64url');
  return { claim: claimOf(caller, hidden('key'), hidden(request), now), sealedBy: key };
}

const claimKey = statement((db, ticket: Slots<Claim>) =>
  db
    .insert(idempotencyKeys)
    .values(ticket)
    .onConflictDoNothing()
    .returning({ key: idempotencyKeys.key }),
);

const keepReply = statement((db, { key, reply }: Slots<{ key: string; reply: string }>) =>
  db
    .update(idempotencyKeys)
    .set({ reply: sql`${reply}` })
    .where(eq(idempotencyKeys.key, key)),
);

/** The reply that this request got under its key, if it has been done. */
export async function keptReply(
  db: Database,
  { claim, sealedBy }: Ticket,
  form: ReplyForm,
): Promise<object | null> {
  const [kept] = await db.select().from(idempotencyKeys).where(eq(idempotencyKeys.key, claim.key));
  if (!kept) return null;
  if (kept.requestHash !== claim.requestHash) throw new Refusal('key_reused');
  if (kept.reply === null) throw new Refusal('already_done');
  return form.expand(JSON.parse(sealedBy ? unseal(sealedBy, kept.reply) : kept.reply) as object);
}

/**
 * Does the work unless it was done under this key, in which case the kept reply is returned. The
 * key is claimed in the work's own transaction: a concurrent resend waits on it, and a failure
 * frees it.
 */
export async function once(
  tx: Database,
  ticket: Ticket | null,
  form: ReplyForm,
  work: () => Promise<object>,
): Promise<object> {
  if (!ticket) return work();
  const { claim, sealedBy } = ticket;
  if ((await claimKey(tx, claim)).length === 0) return (await keptReply(tx, ticket, form)) ?? {};

  const reply = await work();
  const text = JSON.stringify(form.shorten(reply));
  await keepReply(tx, { key: claim.key, reply: sealedBy ? seal(sealedBy, text) : text });
  return reply;
}

/** Their keys stay for ever, so that a resend is still known and does nothing. */
export async function forgetOldReplies(database: Database, now: Date): Promise<void> {
  const longAgo = new Date(now.getTime() - LONG_REPLY_LIFETIME_MS);
  await database
    .update(idempotencyKeys)
    .set({ reply: null })
    .where(and(IS_LONG_REPLY, lt(idempotencyKeys.createdAt, longAgo)));
}
