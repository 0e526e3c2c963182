import { eq } from 'drizzle-orm';
import type { Queries } from './database';
import { installation } from './schema';

/** One of the facts that are kept about the installation itself, if it has been set. */
export async function readFact(unscoped: Queries, key: string): Promise<string | undefined> {
  const [fact] = await unscoped.select().from(installation).where(eq(installation.key, key));
  return fact?.value;
}

export async function writeFact(unscoped: Queries, key: string, value: string): Promise<void> {
  await unscoped
    .insert(installation)
    .values({ key, value })
    .onConflictDoUpdate({ target: installation.key, set: { value } });
}
