import { errorCode } from './database';

/** What a query fails with once another in its transaction has. */
const TRANSACTION_ABORTED = '25P02';

/**
 * Awaits queries that do not depend on each other, which then reach PostgreSQL in one write. Unlike
 * `Promise.all`, it lets all of them end before it throws, so none outlives its transaction, and it
 * throws the first failure in the order given.
 */
export async function together<Work extends unknown[]>(
  ...work: Work
): Promise<{ [Index in keyof Work]: Awaited<Work[Index]> }> {
  const outcomes = await Promise.allSettled(work);
  const results: unknown[] = [];
  const failures: unknown[] = [];
  for (const outcome of outcomes) {
    if (outcome.status === 'fulfilled') results.push(outcome.value);
    else failures.push(outcome.reason);
  }
  if (failures.length === 0) return results as { [Index in keyof Work]: Awaited<Work[Index]> };
  throw failures.find((failure) => errorCode(failure) !== TRANSACTION_ABORTED) ?? failures[0];
}
