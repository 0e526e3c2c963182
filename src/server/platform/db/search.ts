import { like, sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { fold } from '../../../domain/text';
import { foldedText } from './schema/columns';

/** Columns without case or accents, for a table too small to keep a search column. */
export function folded(...columns: (AnyPgColumn | SQL)[]): SQL {
  return foldedText(sql`concat_ws(' ', ${sql.join(columns, sql`, `)})`);
}

const escaped = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** What a person typed as a pattern for a search column, taking `%` and `_` literally. */
export function patternOf(search: string | undefined): string | undefined {
  return search ? escaped(fold(search)) : undefined;
}

export function containing(column: AnyPgColumn | SQL, search: string | undefined): SQL | undefined {
  const pattern = patternOf(search);
  return pattern ? like(column, pattern) : undefined;
}

/** The same for text that SQL has folded. It keeps marks that `fold` drops, so it folds the pattern too. */
export function foldedContaining(text: SQL, search: string | undefined): SQL | undefined {
  return search ? like(text, foldedText(sql`${escaped(search.trim())}::text`)) : undefined;
}
