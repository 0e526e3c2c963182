/**
 * A restored copy can be given the store of the original, and neither database knows what the other
 * still names. So each signs the store whenever it tidies, and notices the other's signature.
 */
import { createHmac, randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { rowsOf } from '../db/database';
import { readFact, writeFact } from '../db/facts';
import type { Services } from '../services';
import { readIfThere, type FileStore } from './store';

/** No file's key, because those are hashes. */
const SIGNATURE = 'last-tidied-by';
const SHARED_UNTIL = 'store_shared_until';
/** An installation that has not run for this long is taken to be gone. */
const SHARED_FOR_MS = 90 * 86_400_000;

/** A restore makes a new signing key, and a copy by `pg_dump` is a new database with the same one. */
async function signatureOf({ database, signingKey }: Services): Promise<string> {
  const own = await rowsOf(
    database,
    sql`select oid from pg_database where datname = current_database()`,
  );
  return createHmac('sha256', signingKey)
    .update(`store ${JSON.stringify(own)}`)
    .digest('hex');
}

/** For a restore, whose installation may not start for a while. */
export function signAsNewcomer(fileStore: FileStore): Promise<void> {
  return fileStore.put(SIGNATURE, Buffer.from(randomUUID()));
}

/** Whether another installation has used this store lately. */
export async function isStoreShared(services: Services): Promise<boolean> {
  const { database, fileStore, clock } = services;
  const own = await signatureOf(services);
  const found = (await readIfThere(fileStore, SIGNATURE))?.toString();
  if (found !== undefined && found !== own) {
    const value = new Date(clock().getTime() + SHARED_FOR_MS).toISOString();
    await writeFact(database, SHARED_UNTIL, value);
  }
  if (found !== own) await fileStore.put(SIGNATURE, Buffer.from(own));

  const until = await readFact(database, SHARED_UNTIL);
  return until !== undefined && new Date(until) > clock();
}
