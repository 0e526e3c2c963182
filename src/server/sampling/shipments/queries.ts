import { desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Shipment } from '../../../contract/sampling/shipments';
import { shipmentReference } from '../../../domain/samples';
import { fullName } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { groupBy } from '../../../domain/group';
import { paged } from '../../platform/db/paging';
import { areas, kits, laboratories, samples, shipments, users } from '../../platform/db/schema';
import { nameOfSample } from '../samples/selections';

export type LoadedShipment = Omit<Shipment, 'url'> & { organizationId: string };

export async function loadShipments(db: Queries, where: SQL, page = 0): Promise<LoadedShipment[]> {
  const query = db
    .select({ row: shipments, sender: { name: users.name, lastName: users.lastName } })
    .from(shipments)
    .innerJoin(users, eq(users.id, shipments.createdBy))
    .where(where)
    .orderBy(desc(shipments.createdAt), shipments.id);
  const found = await paged(query, page);
  const ids = found.map(({ row }) => row.id);
  const packed = await db
    .select({
      _id: samples.id,
      shipmentId: samples.shipmentId,
      name: nameOfSample,
      depth: samples.depthCm,
      depthTop: samples.depthTopCm,
      code: kits.code,
      status: samples.status,
      laboratoryName: laboratories.name,
    })
    .from(samples)
    .innerJoin(kits, eq(kits.id, samples.kitId))
    .innerJoin(laboratories, eq(laboratories.id, samples.laboratoryId))
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .where(inArray(samples.shipmentId, ids))
    .orderBy(kits.code);
  const contents = groupBy(packed, ({ shipmentId }) => shipmentId);

  return found.map(({ row, sender }) => ({
    ...row,
    _id: row.id,
    reference: shipmentReference(row.id),
    createdAt: row.createdAt.toISOString(),
    sentBy: fullName(sender),
    samples: contents.get(row.id) ?? [],
  }));
}
