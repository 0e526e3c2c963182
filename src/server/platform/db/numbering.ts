import { max, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Database } from './database';

/** Makes other transactions that ask for the same name wait until this one ends. */
export async function takeTurn(unscoped: Database, name: string): Promise<void> {
  await unscoped.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

/**
 * The next of the fixed-width codes in a column, across tenants: `first`, then its successors.
 * They come from the rows rather than a sequence, so a restored backup continues them.
 */
export async function nextCode(
  unscoped: Database,
  column: AnyPgColumn,
  first: string,
): Promise<string> {
  await takeTurn(unscoped, `code ${first}`);
  const [row] = await unscoped.select({ last: max(column) }).from(column.table);
  if (!row?.last) return first;
  return String(row.last).replace(/\d+$/, (digits) =>
    String(Number(digits) + 1).padStart(digits.length, '0'),
  );
}
