import type { Call } from '../contract/kit';

/** A write, with all that is needed to send it later, or again, with the same effect. */
export interface Command {
  call: Call;
  /** Validated, and holding ids made on this device, so that later commands can build on it. */
  input: object;
  /** Its `Idempotency-Key`. */
  key: string;
}

/** Stands between the field screens and the network. It is given every `queueable` command. */
export interface Outbox {
  submit: (command: Command, deliver: (command: Command) => Promise<unknown>) => Promise<unknown>;
}

/** Keeps one user's unfinished work across reloads. Values may hold blobs. */
export interface DraftStore {
  read: (key: string) => Promise<unknown>;
  write: (key: string, draft: unknown) => Promise<void>;
  remove: (key: string) => Promise<void>;
}
