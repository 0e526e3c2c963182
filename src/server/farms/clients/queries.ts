import {
  and,
  count,
  desc,
  eq,
  exists,
  isNotNull,
  like,
  lte,
  sql,
  type Placeholder,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { Client } from '../../../contract/farms/clients';
import { PAGE_SIZE } from '../../../contract/toolkit';
import { addDays, dayIn } from '../../../domain/dates';
import type { UserStatus } from '../../../domain/user-management';
import type { Queries } from '../../platform/db/database';
import { columnsBut, only, type Row } from '../../platform/db/rows';
import { assignments, favourites, organizations, samples, users } from '../../platform/db/schema';
import { statement, type Slots } from '../../platform/db/statement';
import type { Context } from '../../platform/http/handler';
import { newestLink, presentLink, type NewestLink } from '../../accounts/passwords/link-state';
import { userStatus } from '../../accounts/users/queries';
import type { Settings } from '../../platform/settings';

export type Company = Row<typeof organizations>;

interface Filter {
  id?: string;
  kind?: Company['kind'];
  pattern?: string;
  /** A search too short for the trigram index, which would be read whole. */
  letters?: string;
  sellerId?: string;
  favouritesFirst?: true;
  offset: number;
}

export const DUE_SOON_DAYS = 7;

export function linkedTo(
  db: Queries,
  table: typeof assignments | typeof favourites,
  userId: string | Placeholder,
): SQL {
  const link = and(eq(table.organizationId, organizations.id), eq(table.userId, userId));
  return exists(db.select({ id: table.userId }).from(table).where(link));
}

/** What is counted for each client, as subqueries of a query on `organizations`. */
function countsOf(db: Queries, soon: Placeholder): Record<'due' | 'sellers', SQLWrapper> {
  // The status is written out, or the index of planned samples could not serve a kept plan.
  const isDue = and(sql`${samples.status} = 'NOT_STARTED'`, lte(samples.dueDate, soon));
  const due = db
    .select({ total: count() })
    .from(samples)
    .where(and(eq(samples.organizationId, organizations.id), isDue));
  const sellers = db
    .select({ id: sql`${assignments.userId}::text` })
    .from(assignments)
    .where(eq(assignments.organizationId, organizations.id));
  return { due, sellers };
}

type ContactAccount = { status: UserStatus; link: NewestLink } | null;

/** The farm's user who has the contact's email, for a query on `organizations`. */
function contactAccount(now: Placeholder): SQL<ContactAccount> {
  const isContact = and(
    eq(users.email, organizations.email),
    eq(users.organizationId, organizations.id),
  );
  return sql`(select json_build_object('status', ${userStatus}, 'link', ${newestLink(now)})
    from ${users} where ${isContact})`;
}

function invitationOf(account: ContactAccount, settings: Settings): Client['invitation'] {
  if (!account) return { status: 'none', link: null };
  if (account.status !== 'invited')
    return { status: account.status === 'active' ? 'accepted' : 'deactivated', link: null };
  return {
    status: account.link ? 'pending' : 'expired',
    link: presentLink(account.link, settings),
  };
}

type Asked = Filter & { userId: string; soon: string; now: string };

const selectClients = statement((db, slots: Slots<Asked>) => {
  const { id, kind, pattern, letters, sellerId, favouritesFirst, offset, userId, soon, now } =
    slots;
  const isOnList = linkedTo(db, favourites, userId);
  const order = [
    ...(favouritesFirst ? [desc(isOnList)] : []),
    organizations.sortKey,
    organizations.id,
  ];
  const page = db
    .select({ id: organizations.id })
    .from(organizations)
    .where(
      and(
        id && eq(organizations.id, id),
        kind && eq(organizations.kind, kind),
        // An administrator sees laboratories' walk-in customers too, which are nobody's clients.
        id ? undefined : isNotNull(organizations.distributorId),
        pattern && like(organizations.search, pattern),
        letters && sql`strpos(${organizations.search}, ${letters}) > 0`,
        sellerId && linkedTo(db, assignments, sellerId),
      ),
    )
    .orderBy(...order)
    .limit(PAGE_SIZE)
    .offset(offset);
  const { due, sellers } = countsOf(db, soon);
  return db
    .select({
      row: columnsBut(organizations, 'distributorId', 'search', 'sortKey', 'createdAt'),
      isOnList: sql<boolean>`${isOnList}`,
      sellerIds: sql<string[]>`array${sellers}`,
      dueSamples: sql`${due}`.mapWith(Number),
      account: contactAccount(now),
    })
    .from(organizations)
    .where(sql`${organizations.id} = any(array${page})`)
    .orderBy(...order);
});

/** One page of clients. The page is picked first, so that only its figures are counted. */
export async function loadClients(
  { db, caller, settings, now, locale }: Context,
  filter: Filter,
): Promise<Client[]> {
  const soon = addDays(dayIn(now, locale.timeZone), DUE_SOON_DAYS);
  const found = await selectClients(db, {
    userId: caller.userId,
    soon,
    now: now.toISOString(),
    ...filter,
  });
  return found.map(({ row, isOnList, sellerIds, dueSamples, account }) => ({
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
    invitation: invitationOf(account, settings),
    revision: row.revision,
    isOnList,
    sellerIds,
    areaCount: row.areaCount,
    hectares: row.hectares,
    dueSamples,
  }));
}

export async function loadClient(context: Context, id: string): Promise<Client> {
  return only(await loadClients(context, { id, offset: 0 }));
}
