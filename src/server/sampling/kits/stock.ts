import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { InputOf } from '../../../contract/toolkit';
import { NO_HOLDER } from '../../../contract/sampling/kit-stock';
import type * as calls from '../../../contract/sampling/kit-stock';
import { KIT_PAGE_SIZE } from '../../../contract/sampling/kits';
import type { KitStatus } from '../../../domain/kits';
import { matches } from '../../../domain/text';
import { paged } from '../../platform/db/paging';
import { containing } from '../../platform/db/search';
import { distributors, kits, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { suppliedDistributors } from './holders';
import { codeContaining } from './queries';

const holderId = sql<string | null>`coalesce(${kits.organizationId}, ${kits.distributorId})`;
const holderName = sql<string>`coalesce(${organizations.name}, ${distributors.name})`;

function holderOf(row: { holderId: string | null; holderName: string }): calls.KitHolder | null {
  return row.holderId ? { _id: row.holderId, name: row.holderName } : null;
}

function matching({ status, holder, search }: InputOf<typeof calls.listKits>): SQL | undefined {
  const held = holder === NO_HOLDER ? isNull(holderId) : eq(holderId, holder);
  return and(status && eq(kits.status, status), holder ? held : undefined, codeContaining(search));
}

export const listKits: Handler<typeof calls.listKits> = async ({ db, input }) => {
  const query = db
    .select({ kit: kits, holderId, holderName })
    .from(kits)
    .leftJoin(distributors, eq(distributors.id, kits.distributorId))
    .leftJoin(organizations, eq(organizations.id, kits.organizationId))
    .where(matching(input))
    .orderBy(kits.code);
  const rows = await paged(query, input.page, KIT_PAGE_SIZE);
  return {
    kits: rows.map(({ kit, ...held }) => ({
      ...kit,
      _id: kit.id,
      holder: holderOf(held),
      createdAt: kit.createdAt.toISOString(),
    })),
  };
};

export const pickKits: Handler<typeof calls.pickKits> = async ({ db, input }) => {
  const rows = await db
    .select({ code: kits.code })
    .from(kits)
    .where(matching(input))
    .orderBy(kits.code)
    .limit(input.count);
  return { codes: rows.map(({ code }) => code) };
};

const counted = (status: KitStatus): SQL<number> =>
  sql`count(*) filter (where ${kits.status} = ${status})`.mapWith(Number);

export const countKits: Handler<typeof calls.countKits> = async ({ db }) => {
  const counts = { available: counted('available'), used: counted('used'), void: counted('void') };
  const rows = await db
    .select({ holderId, holderName, ...counts })
    .from(kits)
    .leftJoin(distributors, eq(distributors.id, kits.distributorId))
    .leftJoin(organizations, eq(organizations.id, kits.organizationId))
    .groupBy(kits.distributorId, kits.organizationId, distributors.name, organizations.name)
    .orderBy(sql`${distributors.name} nulls first, ${organizations.name} nulls first`);
  return { stock: rows.map((row) => ({ ...row, holder: holderOf(row) })) };
};

export const listKitHolders: Handler<typeof calls.listKitHolders> = async (context) => {
  const { db, input } = context;
  const suppliers = await suppliedDistributors(context);
  const farms = await db
    .select({ _id: organizations.id, name: organizations.name })
    .from(organizations)
    .where(and(eq(organizations.kind, 'client'), containing(organizations.search, input.search)))
    .orderBy(organizations.sortKey, organizations.id)
    .limit(KIT_PAGE_SIZE);
  const named = suppliers.filter(({ name }) => matches(name, input.search ?? ''));
  return { holders: [...named.slice(0, KIT_PAGE_SIZE), ...farms] };
};
