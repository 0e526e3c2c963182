import type { Connection } from '../client/connection';
import type { Account } from '../contract/accounts/sessions';
import type { Copies } from './copies';
import type { FieldDatabase } from './field-database';
import type { Connectivity } from './connectivity';
import type { Queue } from './queue';
import type { Timing } from './timing';

/** What the offline machinery's parts share, for one user in one tab. */
export interface Device {
  /** The connection with no outbox and no copies. */
  direct: Connection;
  account: () => Account;
  withDatabase: FieldDatabase;
  queue: Queue;
  copies: Copies;
  connectivity: Connectivity;
  timing: Timing;
  /** Runs work while no other tab runs any. */
  withLock: (work: () => Promise<void>) => Promise<void>;
}
