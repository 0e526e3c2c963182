import { and, count, countDistinct, eq, inArray, sql } from 'drizzle-orm';
import type * as calls from '../../contract/farms/postal';
import { groupBy } from '../../domain/group';
import { postalPlaces } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';

export const listPostalTables: Handler<typeof calls.listPostalTables> = async ({ db }) => ({
  tables: await db
    .select({
      country: postalPlaces.country,
      codes: countDistinct(postalPlaces.code),
      places: count(),
    })
    .from(postalPlaces)
    .groupBy(postalPlaces.country)
    .orderBy(postalPlaces.country),
});

export const importPostalCodes: Handler<typeof calls.importPostalCodes> = async ({ db, input }) => {
  const codes = input.codes.map((code) => ({ ...code, country: code.country.toUpperCase() }));
  for (const [country, own] of groupBy(codes, (code) => code.country)) {
    const replaced = inArray(
      postalPlaces.code,
      own.map(({ code }) => code),
    );
    await db.delete(postalPlaces).where(and(eq(postalPlaces.country, country), replaced));
  }
  const rows = codes.flatMap(({ country, code, places }) =>
    places.map(({ name, province = '', state = '' }) => ({ country, code, name, province, state })),
  );
  // As one JSON value, since a statement takes only so many parameters.
  const given = sql`select * from json_populate_recordset(null::${postalPlaces}, ${JSON.stringify(rows)}::text::json)`;
  await db.insert(postalPlaces).select(given).onConflictDoNothing();
  return { places: rows.length };
};

export const removePostalTable: Handler<typeof calls.removePostalTable> = async ({ db, input }) => {
  await db.delete(postalPlaces).where(eq(postalPlaces.country, input.country.toUpperCase()));
  return { success: true };
};
