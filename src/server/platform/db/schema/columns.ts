import { sql, type SQL } from 'drizzle-orm';
import {
  check,
  date,
  doublePrecision,
  text,
  timestamp,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { MATERIALS, ORGANISM_TYPES, TEST_KINDS } from '../../../../domain/readings/reading';
import { SORTED_DIGITS } from '../../../../domain/text';

export const id = () => uuid().primaryKey().defaultRandom();
export const instant = () => timestamp({ withTimezone: true, mode: 'date' });
export const createdAt = () => instant().notNull().defaultNow();
export const day = () => date({ mode: 'string' });

/** The id of another row, which cannot be deleted while this one names it. */
export const idOf = (row: () => AnyPgColumn) => uuid().notNull().references(row);

/** The id of the row that this one is deleted with. */
export const partOf = (row: () => AnyPgColumn) =>
  uuid().notNull().references(row, { onDelete: 'cascade' });

/** Text that may be empty but is never null. */
export const prose = () => text().notNull().default('');

/** A list of words from a domain enumeration. */
export const words = <Word extends string>() =>
  text()
    .array()
    .$type<Word[]>()
    .notNull()
    .default(sql`'{}'`);

/** What is measured and how, with a range in that unit. A reading keeps its own copy of these. */
export const testColumns = () => ({
  /** A built-in property's code, or else a name. */
  test: text().notNull(),
  kind: text({ enum: TEST_KINDS }).notNull(),
  organismType: text({ enum: ORGANISM_TYPES }),
  harm: prose(),
  method: prose(),
  material: text({ enum: MATERIALS }).notNull().default('soil'),
  unit: prose(),
  low: doublePrecision(),
  high: doublePrecision(),
});

export function oneOf(name: string, column: AnyPgColumn, values: readonly string[]) {
  const list = values.map((value) => `'${value}'`).join(', ');
  return check(name, sql`${column} in (${sql.raw(list)})`);
}

/** Text without case or accents, in a form that an index can hold. */
export function foldedText(text: AnyPgColumn | SQL): SQL {
  return sql`lower(regexp_replace(normalize(${text}, nfd), '[\\u0300-\\u036f]', '', 'g'))`;
}

/** Lets `like '%…%'` on a folded search column use an index. */
export function trigrams(column: AnyPgColumn | SQL): SQL {
  return sql`${column} gin_trgm_ops`;
}

/** Folded text as `sortKey` gives it: each number gains zeros in front, and then loses those it does not need. */
export function sortKeyOf(folded: AnyPgColumn | SQL): SQL {
  const zeros = sql.raw(`'${'0'.repeat(SORTED_DIGITS)}\\1'`);
  const surplus = sql.raw(`'0*([0-9]{${SORTED_DIGITS},})'`);
  return sql`regexp_replace(regexp_replace(${folded}, '([0-9]+)', ${zeros}, 'g'), ${surplus}, '\\1', 'g')`;
}
