import { eq, sql } from 'drizzle-orm';
import type { SheetMapping } from '../../../contract/laboratory/imports';
import type { Queries } from '../../platform/db/database';
import { sheetMappings } from '../../platform/db/schema';

const COLUMN = 'column:';
const ASSAY = 'assay:';

/** The first release stored a column for each of three tests, where a column now has its test. */
const TEST_OF_ROLE: Partial<Record<string, string>> = {
  ph: 'ph',
  organicMaterial: 'organicMatter',
  labileCarbon: 'labileCarbon',
};

function answersIn(stored: [string, string][]): SheetMapping['columns'] {
  const earlier = stored.flatMap(([role, column]): [string, string][] => {
    const test = TEST_OF_ROLE[role];
    return test && column ? [[`test:${column}`, test]] : [];
  });
  const answers = new Map([...earlier, ...stored.filter(([role]) => !TEST_OF_ROLE[role])]);
  return Array.from(answers, ([role, column]) => ({ role, column }));
}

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
      columns: answersIn(under(COLUMN)),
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
