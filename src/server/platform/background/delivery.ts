/** The receiver has refused a message for good, so sending it again would not help. */
export class Undeliverable extends Error {}

/** The receiver has said when to try again. */
export class Postponed extends Error {
  constructor(
    message: string,
    readonly until: Date,
  ) {
    super(message);
  }
}

/** How an attempt ended. Only a `delayed` message is tried again. */
export type Outcome = 'sent' | 'delayed' | 'failed';
