/**
 * A restored copy can be given the store of the original, and neither database knows what the other
 * still names. So each signs the store whenever it tidies, and notices the other's signature.
 */
import { createHmac, randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { errorCode, rowsOf } from '../db/database';
import { installation } from '../db/schema';
import type { Services } from '../services';
import type { FileStore } from './store';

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
  const found = await fileStore.get(SIGNATURE).then(String, (error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
  });
  if (found !== undefined && found !== own) {
    const value = new Date(clock().getTime() + SHARED_FOR_MS).toISOString();
    await database
      .insert(installation)
      .values({ key: SHARED_UNTIL, value })
      .onConflictDoUpdate({ target: installation.key, set: { value } });
  }
  if (found !== own) await fileStore.put(SIGNATURE, Buffer.from(own));

  const [until] = await database
    .select()
    .from(installation)
    .where(eq(installation.key, SHARED_UNTIL));
  return until !== undefined && new Date(until.value) > clock();
}
