import { like, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { fold } from '../../../domain/text';
import { foldedText } from './schema/columns';

/** Columns as `fold` would give them, for a table too small to keep a search column. */
export function folded(...columns: (AnyPgColumn | SQL)[]): SQL {
  return foldedText(sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`);
}

/** What a person typed as a pattern for a folded column, taking `%` and `_` literally. */
export function patternOf(search: string | undefined): string | undefined {
  return search ? `%${fold(search).replace(/[\\%_]/g, '\\$&')}%` : undefined;
}

export function containing(column: AnyPgColumn | SQL, search: string | undefined): SQL | undefined {
  const pattern = patternOf(search);
  return pattern ? like(column, pattern) : undefined;
}
