import { and, eq, isNull } from 'drizzle-orm';
import { takeTurn } from '../../platform/db/numbering';
import { find, hasRow } from '../../platform/db/rows';
import { users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { loadUser, type UserRow } from './queries';

/**
 * Locks a user whom the caller may manage. Nobody manages themselves and managers take turns, so
 * two cannot remove each other at once: a company always keeps its last manager.
 */
export async function lockManagedUser(context: Context, userId: string): Promise<UserRow> {
  const { unscoped, caller } = context;
  await takeTurn(unscoped, 'users');
  const isStillManager = and(
    eq(users.id, caller.userId),
    eq(users.role, caller.role),
    isNull(users.deactivatedAt),
  );
  if (!(await hasRow(unscoped, users, isStillManager))) throw new Refusal('forbidden');
  if (!(await loadUser(context, userId)).manageable) throw new Refusal('forbidden');
  return find(unscoped, users, userId, { lock: true });
}
