import type { Database } from './db/database';
import type { FileStore } from './files/store';
import type { Settings } from './settings';

/** What a running server is made of. */
export interface Services {
  settings: Settings;
  /** Sees every tenant. Handlers are given a scoped view of it instead. */
  database: Database;
  fileStore: FileStore;
  signingKey: Buffer;
  /** Where mailed links lead. Never taken from a request, whose `Host` anybody can set. */
  appUrl: string;
  clock: () => Date;
}
