import type { Call, InputOf, ReplyOf } from '../contract/toolkit';
import { newId } from '../domain/ids';
import { ApiError, reasonOf, type FailureReason } from './api-error';
import type { CallOptions, Connection } from './connection';

export type Send = <C extends Call>(
  call: C,
  input: InputOf<C>,
  key?: string,
  options?: Pick<CallOptions, 'photos' | 'draft' | 'onQueued' | 'token'>,
) => Promise<ReplyOf<C>>;

/** The failures after which a write may have been done all the same. */
const NO_ANSWER: readonly FailureReason[] = ['offline', 'timeout', 'bad_reply', 'unavailable'];
const PAUSES_MS = [300, 1200];

/** A write that got no answer, however often it was sent. The server may or may not have it. */
export class Unanswered extends ApiError {
  constructor(
    reason: FailureReason,
    /** Sends it once more. Only the write that has used its key gets a reply. */
    readonly resend: () => Promise<unknown>,
    /**
     * Gives its key to the first new write that `work` makes. The server then does only one of the
     * two, and answers `key_reused` if it has done this one.
     */
    readonly underItsKey: <Result>(work: () => Promise<Result>) => Promise<Result>,
  ) {
    super(reason);
  }
}

async function insist<Reply>(attempt: () => Promise<Reply>, pauses: number[]): Promise<Reply> {
  try {
    return await attempt();
  } catch (error) {
    const [pause, ...later] = pauses;
    if (pause === undefined || !NO_ANSWER.includes(reasonOf(error))) throw error;
    await new Promise((resolve) => setTimeout(resolve, pause));
    // After a timeout the user has waited long already.
    return insist(attempt, reasonOf(error) === 'timeout' ? [] : later);
  }
}

/**
 * Makes the calls of one screen. A write that gets no answer is sent again under the same key, which
 * finds out what happened and cannot do it twice. It keeps that key for the user's own next try.
 */
export function createSender(callServer: Connection['call'], pauses = PAUSES_MS): Send {
  let unsettled: { path: string; body: string; key: string }[] = [];
  let lentKey: string | undefined;

  function keyFor({ path, multipart }: Call, body: string): string {
    // A file does not show in JSON, so two uploads would look like one write.
    if (multipart) return newId();
    const key = unsettled.find((one) => one.path === path && one.body === body)?.key ?? lentKey;
    if (key === lentKey) lentKey = undefined;
    return key ?? newId();
  }

  function lend<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    lentKey = key;
    return work().finally(() => (lentKey = undefined));
  }

  return async (call, input, givenKey, options) => {
    if (call.effect === 'read') return callServer(call, input, options);
    const { path } = call;
    const body = JSON.stringify(input);
    const key = givenKey ?? keyFor(call, body);
    const attempt = () => callServer(call, input, { ...options, key });
    unsettled = unsettled.filter((one) => one.path !== path || one.body !== body);
    // A device that has no network sends nothing, so there is nothing to find out.
    const isConnected = globalThis.navigator?.onLine !== false;
    try {
      const reply = await insist(attempt, isConnected ? pauses : []);
      // An earlier write of this kind is now out of date. Repeating it would be a new wish.
      unsettled = unsettled.filter((one) => one.path !== path && one.key !== key);
      return reply;
    } catch (error) {
      if (!(error instanceof ApiError) || error.isFinal) throw error;
      unsettled.push({ path, body, key });
      const isInDoubt = isConnected && NO_ANSWER.includes(error.reason);
      if (!isInDoubt || call.issuesToken || call.multipart) throw error;
      throw new Unanswered(error.reason, attempt, (work) => lend(key, work));
    }
  };
}
