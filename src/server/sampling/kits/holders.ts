import { and, eq, inArray, or } from 'drizzle-orm';
import type { KitHolder } from '../../../contract/sampling/kit-stock';
import { find, type Row } from '../../platform/db/rows';
import { distributors, organizations, packages, type kits } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

/** A laboratory sees no distributor, but it supplies those that send it samples. */
export async function suppliedDistributors(
  { db, unscoped, caller: { laboratoryId } }: Context,
  only?: string,
): Promise<KitHolder[]> {
  const columns = { _id: distributors.id, name: distributors.name };
  const wanted = only ? eq(distributors.id, only) : undefined;
  if (!laboratoryId) {
    return db.select(columns).from(distributors).where(wanted).orderBy(distributors.name);
  }
  const byPackage = unscoped
    .select({ id: packages.distributorId })
    .from(packages)
    .where(eq(packages.laboratoryId, laboratoryId));
  const served = or(
    eq(distributors.defaultLaboratoryId, laboratoryId),
    inArray(distributors.id, byPackage),
  );
  return unscoped
    .select(columns)
    .from(distributors)
    .where(and(wanted, served))
    .orderBy(distributors.name);
}

/** The columns that put a kit in a holder's hands, or in the caller's own stock when there is none. */
export async function heldBy(
  context: Context,
  holderId: string | undefined,
): Promise<Pick<Row<typeof kits>, 'distributorId' | 'organizationId'>> {
  if (!holderId) return { distributorId: context.caller.distributorId, organizationId: null };
  const [distributor] = await suppliedDistributors(context, holderId);
  if (distributor) return { distributorId: distributor._id, organizationId: null };
  const farm = await find(context.db, organizations, holderId);
  return { distributorId: farm.distributorId, organizationId: farm.id };
}
