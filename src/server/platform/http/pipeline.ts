import type { Call } from '../../../contract/toolkit';
import { can } from '../../../domain/abilities';
import { errorCode, type Database } from '../db/database';
import { scopeTo } from '../db/scope';
import { admitEmbed } from '../callers/open-calls';
import type { Services } from '../services';
import type { Caller } from '../callers/caller';
import { bulkQueue } from '../work/queues';
import { SERVER, type Requester } from '../work/requester';
import type { ContextOf, Handler } from './handler';
import { keptReply, once, ticketFor } from './idempotency';
import { validInput } from './input';
import type { Locale } from './locale';
import { maskReply } from './mask';
import { Refusal } from './refusal';
import { replyForm, type ReplyForm } from './short-reply';
import type { BoundCall } from './handler';

export interface Invocation {
  caller: Caller | null;
  token?: string | null;
  origin?: string;
  address?: string;
  requester?: Requester;
  locale: Locale;
  idempotencyKey?: string;
  /** Called only once the caller has been let in, so that a stranger's body is never read. */
  readInput: () => Promise<unknown>;
}

const DEADLOCK = '40P01';
const ATTEMPTS = 3;

function admit({ name, call: { access } }: BoundCall, { caller, origin }: Invocation): void {
  if (access === 'public') return;
  if (!caller) throw new Refusal('signed_out');
  if (caller.embed) admitEmbed(caller.embed, name, origin);
  if (!can(caller, access)) throw new Refusal('forbidden');
}

/** Keeps only what the contract promises, and adds the numeric code of a call that has them. */
function masked(call: Call, reply: unknown): object {
  return {
    ...(call.codes && { code: call.codes.done, reason: 'done' }),
    ...maskReply(call.response, reply),
  };
}

async function inTransaction<T>(
  database: Database,
  work: (tx: Database) => Promise<T>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await database.transaction(work);
    } catch (error) {
      if (errorCode(error) !== DEADLOCK || attempt === ATTEMPTS) throw error;
    }
  }
}

async function handleValid(
  services: Services,
  bound: BoundCall,
  invocation: Invocation & { requester: Requester },
  input: unknown,
): Promise<object> {
  const { call, handler } = bound;
  const { caller, token = null, origin, locale, idempotencyKey, requester } = invocation;
  const { database, settings, fileStore, appUrl } = services;
  const now = services.clock();

  // Only a public call runs without a caller, and its handler's type hides `caller` and `db`.
  const contextOn = (unscoped: Database): ContextOf<Call> =>
    ({
      unscoped,
      settings,
      fileStore,
      appUrl,
      now,
      locale,
      token,
      origin,
      address: invocation.address ?? '',
      requester,
      input,
      ...(caller && { caller, db: scopeTo(unscoped, caller) }),
    }) as ContextOf<Call>;

  const formOn = (on: Database): ReplyForm => replyForm(bound, contextOn(on).db);
  const ticket = await ticketFor(call, { caller, token, now }, idempotencyKey, input);
  // Slow work may check what the first sending has since changed, such as a password.
  const kept =
    ticket && 'prepare' in handler ? await keptReply(database, ticket, formOn(database)) : null;
  if (kept) return kept;

  const handle: Handler<Call> =
    'prepare' in handler ? await handler.prepare(contextOn(database)) : handler;
  const answer = async (on: Database): Promise<object> => masked(call, await handle(contextOn(on)));

  try {
    if (call.effect === 'read') return await answer(database);
    return await inTransaction(database, (tx) => once(tx, ticket, formOn(tx), () => answer(tx)));
  } catch (error) {
    const code = error instanceof Refusal ? call.codes?.refused[error.reason] : undefined;
    if (!(error instanceof Refusal) || code === undefined) throw error;
    // A refusal with a numeric code is an answer like any other, so a resend gets it again.
    return inTransaction(database, (tx) =>
      once(tx, ticket, formOn(tx), async () => {
        await error.aftermath?.(contextOn(tx).db);
        return { code, reason: error.reason, message: error.message };
      }),
    );
  }
}

/**
 * The one way that a call runs, for HTTP and the demo alike: authorise, validate, then handle. A
 * write gets a transaction and its idempotency key is honoured. Links in the reply are unsigned.
 */
export async function perform(
  services: Services,
  bound: BoundCall,
  invocation: Invocation,
): Promise<object> {
  admit(bound, invocation);
  const { requester = SERVER, readInput } = invocation;
  const input = validInput(bound.call, await readInput());
  const handle = () => handleValid(services, bound, { ...invocation, requester }, input);
  return bound.call.bulk ? bulkQueue.run(requester, handle) : handle();
}
