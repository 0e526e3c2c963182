import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { can, type Ability } from '../../domain/abilities';
import type { NotificationKind } from '../../domain/notifications';
import { seesAssignedOnly } from '../../domain/roles';
import { notifyUser } from '../accounts/notifications/notify';
import { distributorOf } from '../platform/db/farms';
import { find, type Row } from '../platform/db/rows';
import { assignments, notifications, organizations, users } from '../platform/db/schema';
import type { Context } from '../platform/http/handler';

export type Reader = Row<typeof users>;

/** The farm's own users, and those of its distributor's staff who see it, that hold an ability. */
export async function peopleWho(
  { db, unscoped }: Context,
  ability: Ability,
  organizationId: string,
): Promise<{ farm: Reader[]; staff: Reader[] }> {
  const organization = await find(db, organizations, organizationId);
  const [distributorId, kind] = [distributorOf(organization), organization.kind];
  // Unscoped, because a farm's users do not see the distributor's.
  const rows = await unscoped
    .select({ user: users, assigned: assignments.userId })
    .from(users)
    .leftJoin(
      assignments,
      and(eq(assignments.userId, users.id), eq(assignments.organizationId, organizationId)),
    )
    .where(
      and(
        or(eq(users.organizationId, organizationId), eq(users.distributorId, distributorId)),
        isNull(users.deactivatedAt),
      ),
    );
  const people = rows
    .filter(
      ({ user, assigned }) => can(user, ability) && (assigned || !seesAssignedOnly(user.role)),
    )
    .map(({ user }) => user)
    .filter(({ role }) => role !== 'ADMIN_SAMPLER' || kind === 'client');
  return {
    farm: people.filter((user) => user.organizationId),
    staff: people.filter((user) => user.distributorId),
  };
}

/** Those of the staff who are involved or, when nobody is, the managers, so that news is never lost. */
export function involvedOrManagers(
  staff: Reader[],
  isInvolved: (user: Reader) => boolean,
): Reader[] {
  const involved = staff.filter(isInvolved);
  return involved.length > 0 ? involved : staff.filter((user) => can(user, 'assignClients'));
}

/** Tells readers what happened to a protocol or a project, but not the one who did it. */
export async function notifyAbout(
  context: Context,
  record: { id: string; name: string; organizationId: string },
  news: { kind: NotificationKind; path: string; readers: Reader[] },
): Promise<void> {
  const { db, caller } = context;
  const { name: clientName } = await find(db, organizations, record.organizationId);
  const detail = {
    clientName,
    place: record.name,
    recordId: record.id,
    sampleId: null,
    folio: null,
  };
  // An embed acts in the name of its key's owner, who was not there.
  const readers = news.readers.filter(({ id }) => caller.embed || id !== caller.userId);
  for (const reader of readers)
    await notifyUser(context, reader, { ...detail, kind: news.kind, count: 1 }, news.path);
}

/** Removes the news of a deleted record, which would lead nowhere. */
export async function withdrawNews({ unscoped }: Context, recordId: string): Promise<void> {
  await unscoped
    .delete(notifications)
    .where(sql`${notifications.detail} ->> 'recordId' = ${recordId}`);
}
