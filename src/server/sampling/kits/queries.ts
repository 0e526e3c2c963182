import { and, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { AnalysisPackage } from '../../../contract/sampling/kits';
import { parseKitCode } from '../../../domain/kits';
import type { Queries } from '../../platform/db/database';
import { hasRow, only, type Row } from '../../platform/db/rows';
import { containing } from '../../platform/db/search';
import { kits, packages, type organizations } from '../../platform/db/schema';
import { statement, type Slots } from '../../platform/db/statement';
import { Refusal } from '../../platform/http/refusal';

type Farm = Pick<Row<typeof organizations>, 'id' | 'distributorId'>;

/** The kits or packages that can serve a farm: its distributor's common ones, and its own. */
export function servingFarm(
  table: typeof kits | typeof packages,
  farm: Farm | Slots<Farm>,
): SQL | undefined {
  return and(
    farm.distributorId ? eq(table.distributorId, farm.distributorId) : sql`false`,
    or(isNull(table.organizationId), eq(table.organizationId, farm.id)),
  );
}

/** Matches typed digits, however they are spaced. */
export function codeContaining(search: string | undefined): SQL | undefined {
  return containing(kits.code, search?.replace(/[\s-]/g, ''));
}

const spendKit = statement((db, { code, ...farm }: Slots<Farm & { code: string }>) =>
  db
    .update(kits)
    .set({ status: 'used' })
    .where(and(eq(kits.code, code), servingFarm(kits, farm), eq(kits.status, 'available')))
    .returning(),
);

/**
 * Marks a kit as used for a farm's sample. Of two callers with one kit, the second waits on the
 * row and is refused. A kit that the caller cannot see reads as invalid, used or not.
 */
export async function claimKit(db: Queries, typed: string, farm: Farm): Promise<Row<typeof kits>> {
  const code = parseKitCode(typed);
  if (!code) throw new Refusal('kit_invalid');
  const [kit] = await spendKit(db, { code, id: farm.id, distributorId: farm.distributorId });
  if (kit) return kit;
  const named = and(eq(kits.code, code), servingFarm(kits, farm));
  const isUsed = await hasRow(db, kits, and(named, eq(kits.status, 'used')));
  throw new Refusal(isUsed ? 'kit_used' : 'kit_invalid');
}

export async function findPackage(
  db: Queries,
  id: string,
  farm: Farm,
): Promise<Row<typeof packages>> {
  const offered = and(eq(packages.id, id), servingFarm(packages, farm));
  return only(await db.select().from(packages).where(offered));
}

export function presentPackage({
  row,
  laboratoryName,
}: {
  row: Row<typeof packages>;
  laboratoryName: string;
}): AnalysisPackage {
  return {
    _id: row.id,
    name: row.name,
    laboratoryName,
    crop: row.crops,
    isPlantTissue: row.isPlantTissue,
    value: { vegetalSampleType: row.plantPart },
  };
}
