import { max, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Database } from './database';
import { readFact } from './facts';
import { installation } from './schema';

/** Makes other transactions that ask for the same name wait until this one ends. */
export async function takeTurn(unscoped: Database, name: string): Promise<void> {
  await unscoped.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

const retiredKey = (first: string): string => `last retired code ${first}`;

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
  const retired = await readFact(unscoped, retiredKey(first));
  const last = [String(row?.last ?? ''), retired ?? ''].sort().at(-1);
  if (!last) return first;
  return last.replace(/\d+$/, (digits) => String(Number(digits) + 1).padStart(digits.length, '0'));
}

/** Keeps a deleted record's code from being given again, since it may be on a PDF. */
export async function retireCode(unscoped: Database, first: string, code: string): Promise<void> {
  await takeTurn(unscoped, `code ${first}`);
  await unscoped
    .insert(installation)
    .values({ key: retiredKey(first), value: code })
    .onConflictDoUpdate({
      target: installation.key,
      set: { value: sql`greatest(${installation.value}, ${code})` },
    });
}
