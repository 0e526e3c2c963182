import type { Queries } from '../../platform/db/database';
import { distributorOf } from '../../platform/db/farms';
import { find, type Row } from '../../platform/db/rows';
import { distributors, type organizations, type packages } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';

/** Where a sample goes: to its package's laboratory, or else to the distributor's default one. */
export async function laboratoryFor(
  db: Queries,
  farm: Row<typeof organizations>,
  chosen: Row<typeof packages> | null,
): Promise<string> {
  if (chosen) return chosen.laboratoryId;
  const { defaultLaboratoryId } = await find(db, distributors, distributorOf(farm));
  if (!defaultLaboratoryId) throw new Refusal('no_laboratory');
  return defaultLaboratoryId;
}
