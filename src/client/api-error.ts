import type { Fault, Reason } from '../contract/toolkit';

/** The server's reasons, those of a call that got no answer from it, and the device's own. */
export type FailureReason =
  | Reason
  | 'offline'
  | 'timeout'
  | 'bad_reply'
  | 'no_token'
  | 'script_failed'
  | 'not_sent_yet'
  | 'storage_full'
  | 'storage_failed';

const WORTH_RETRYING: readonly FailureReason[] = [
  'offline',
  'timeout',
  'bad_reply',
  'no_token',
  'server_fault',
  'unavailable',
  'busy',
  'server_full',
  'too_many_attempts',
  'storage_full',
  'storage_failed',
];

/** Every way that a call can fail, a refusal with a numeric code included. */
export class ApiError extends Error {
  constructor(
    readonly reason: FailureReason,
    message: string = reason,
    readonly fields: readonly Fault[] = [],
  ) {
    super(message);
  }

  /** False when the same call may yet succeed, or may already have: it must keep its key. */
  get isFinal(): boolean {
    return !WORTH_RETRYING.includes(this.reason);
  }
}

export function reasonOf(error: unknown): FailureReason {
  return error instanceof ApiError ? error.reason : 'server_fault';
}
