import { and, eq, isNull } from 'drizzle-orm';
import { KIT_PAGE_SIZE } from '../../../contract/sampling/kits';
import type * as calls from '../../../contract/sampling/kits';
import { find } from '../../platform/db/rows';
import { paged } from '../../platform/db/paging';
import { kits, laboratories, organizations, packages } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { codeContaining, presentPackage, servingFarm } from './queries';

export const listKitCodes: Handler<typeof calls.listKitCodes> = async ({ db, input }) => {
  const farm = input.client ? await find(db, organizations, input.client) : null;
  const query = db
    .select({ _id: kits.id, code: kits.code })
    .from(kits)
    .where(
      and(
        eq(kits.status, 'available'),
        farm ? servingFarm(kits, farm) : undefined,
        codeContaining(input.search),
      ),
    )
    .orderBy(kits.code);
  return { containers: await paged(query, input.page, KIT_PAGE_SIZE) };
};

export const listClientPackages: Handler<typeof calls.listClientPackages> = async (context) => {
  const { db, input, caller } = context;
  const farmId = input.client ?? caller.organizationId;
  const offered = farmId
    ? servingFarm(packages, await find(db, organizations, farmId))
    : isNull(packages.organizationId);
  const rows = await db
    .select({ row: packages, laboratoryName: laboratories.name })
    .from(packages)
    .innerJoin(laboratories, eq(laboratories.id, packages.laboratoryId))
    .where(and(offered, isNull(packages.archivedAt)))
    .orderBy(packages.name, packages.id);
  return { packages: rows.map(presentPackage) };
};

/** The caller's scope already tells staff from farm users, so one query answers both calls. */
export const listDistributorPackages: Handler<typeof calls.listDistributorPackages> =
  listClientPackages;
