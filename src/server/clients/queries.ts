import { and, count, inArray, isNull, sum } from 'drizzle-orm';
import type { Client } from '../../contract/clients';
import type { Queries } from '../db/database';
import type { Row } from '../db/rows';
import { areas, type organizations } from '../db/schema';

export async function presentClients(
  db: Queries,
  rows: Row<typeof organizations>[],
): Promise<Client[]> {
  const ids = rows.map(({ id }) => id);
  const totals = await db
    .select({ id: areas.organizationId, count: count(), hectares: sum(areas.hectares) })
    .from(areas)
    .where(and(inArray(areas.organizationId, ids), isNull(areas.archivedAt)))
    .groupBy(areas.organizationId);
  const totalOf = new Map(totals.map((total) => [total.id, total]));

  return rows.map((row) => ({
    _id: row.id,
    companyName: row.name,
    name: row.contactName,
    lastName: row.contactLastName,
    email: row.email,
    phone: row.phone,
    billingInformation: { companyName: row.name, taxId: row.taxId },
    address: row.address,
    zone: row.zoneId,
    areaCount: totalOf.get(row.id)?.count ?? 0,
    hectares: Number(totalOf.get(row.id)?.hectares ?? 0),
  }));
}
