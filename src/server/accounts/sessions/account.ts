import { eq, or } from 'drizzle-orm';
import type { Account } from '../../../contract/accounts/sessions';
import { EMPTY_ADDRESS } from '../../../domain/people';
import type { Queries } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { distributors, laboratories, organizations, users } from '../../platform/db/schema';

/** A user as they see themselves. */
export async function accountOf(db: Queries, userId: string): Promise<Account> {
  const { user, farmName, laboratoryName, distributor } = only(
    await db
      .select({
        user: users,
        farmName: organizations.name,
        laboratoryName: laboratories.name,
        distributor: { id: distributors.id, name: distributors.name },
      })
      .from(users)
      .leftJoin(organizations, eq(organizations.id, users.organizationId))
      .leftJoin(laboratories, eq(laboratories.id, users.laboratoryId))
      .leftJoin(
        distributors,
        or(
          eq(distributors.id, users.distributorId),
          eq(distributors.id, organizations.distributorId),
        ),
      )
      .where(eq(users.id, userId)),
  );
  return {
    userId,
    name: user.name,
    lastName: user.lastName,
    email: user.email,
    phone: user.phone,
    address: user.address ?? EMPTY_ADDRESS,
    units: user.units,
    role: user.role,
    roles: [{ name: user.role, permissions: user.permissions }],
    companyName: farmName ?? laboratoryName,
    commercialOrganizationId: user.organizationId,
    distributionOrganizationId: distributor?.id ?? null,
    companyDistributorName: distributor?.name ?? null,
  };
}
