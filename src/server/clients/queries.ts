import { and, count, eq, inArray, isNull, lte, sum } from 'drizzle-orm';
import type { Client } from '../../contract/clients';
import { addDays, dayIn } from '../../domain/dates';
import { find, groupBy, only, type Row } from '../db/rows';
import { areas, assignments, favourites, organizations, samples } from '../db/schema';
import type { Context } from '../http/handler';

export type Company = Row<typeof organizations>;

const DUE_SOON_DAYS = 7;

export async function presentClients(
  { db, caller, now, locale }: Context,
  rows: Company[],
): Promise<Client[]> {
  const ids = rows.map(({ id }) => id);
  const land = await db
    .select({ id: areas.organizationId, count: count(), hectares: sum(areas.hectares) })
    .from(areas)
    .where(and(inArray(areas.organizationId, ids), isNull(areas.archivedAt)))
    .groupBy(areas.organizationId);
  const soon = addDays(dayIn(now, locale.timeZone), DUE_SOON_DAYS);
  const due = await db
    .select({ id: samples.organizationId, count: count() })
    .from(samples)
    .where(
      and(
        inArray(samples.organizationId, ids),
        eq(samples.status, 'NOT_STARTED'),
        lte(samples.dueDate, soon),
      ),
    )
    .groupBy(samples.organizationId);
  const liked = await db
    .select()
    .from(favourites)
    .where(and(eq(favourites.userId, caller.userId), inArray(favourites.organizationId, ids)));
  const assigned = await db
    .select()
    .from(assignments)
    .where(inArray(assignments.organizationId, ids));
  const sellersOf = groupBy(assigned, (assignment) => assignment.organizationId);

  return rows.map((row) => {
    const ownLand = land.find(({ id }) => id === row.id);
    return {
      _id: row.id,
      isProspect: row.kind === 'prospect',
      companyName: row.name,
      name: row.contactName,
      lastName: row.contactLastName,
      email: row.email,
      phone: row.phone,
      billingInformation: { companyName: row.name, taxId: row.taxId },
      address: row.address,
      zone: row.zoneId,
      revision: row.revision,
      isOnList: liked.some(({ organizationId }) => organizationId === row.id),
      sellerIds: sellersOf.get(row.id)?.map(({ userId }) => userId) ?? [],
      areaCount: ownLand?.count ?? 0,
      hectares: Number(ownLand?.hectares ?? 0),
      dueSamples: due.find(({ id }) => id === row.id)?.count ?? 0,
    };
  });
}

export async function loadClient(context: Context, id: string): Promise<Client> {
  return only(await presentClients(context, [await find(context.db, organizations, id)]));
}
