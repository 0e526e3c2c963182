import { eq, sql } from 'drizzle-orm';
import type { SheetMapping } from '../../../contract/laboratory/imports';
import type { Queries } from '../../platform/db/database';
import { sheetMappings } from '../../platform/db/schema';

const COLUMN = 'column:';
const ASSAY = 'assay:';

export async function mappingsOf(db: Queries, laboratoryId: string): Promise<SheetMapping[]> {
  const rows = await db
    .select()
    .from(sheetMappings)
    .where(eq(sheetMappings.laboratoryId, laboratoryId));
  return rows.map(({ headersHash, mapping }) => {
    const under = (prefix: string): [string, string][] =>
      Object.entries(mapping)
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, value]) => [key.slice(prefix.length), value]);
    return {
      signature: headersHash,
      columns: under(COLUMN).map(([role, column]) => ({ role, column })),
      assays: under(ASSAY).map(([assay, organism]) => ({ assay, organism })),
    };
  });
}

/** Adds to what is known of these headers, since each plate has only some of the assays. */
export async function rememberMapping(
  db: Queries,
  laboratoryId: string,
  { signature, columns, assays }: SheetMapping,
): Promise<void> {
  const mapping = Object.fromEntries([
    ...columns.map(({ role, column }) => [COLUMN + role, column] as const),
    ...assays.map(({ assay, organism }) => [ASSAY + assay, organism] as const),
  ]);
  await db
    .insert(sheetMappings)
    .values({ laboratoryId, headersHash: signature, mapping })
    .onConflictDoUpdate({
      target: [sheetMappings.laboratoryId, sheetMappings.headersHash],
      set: { mapping: sql`${sheetMappings.mapping} || excluded.mapping` },
    });
}
