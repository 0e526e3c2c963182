import { and, eq, isNull } from 'drizzle-orm';
import { backupOf } from '../../operations/backup/backup';
import { users } from '../../platform/db/schema';
import { OperatorError } from '../../platform/operator-error';
import { issueLink } from '../../accounts/passwords/links';
import type { Services } from '../../platform/services';

export type Workplace = Pick<Services, 'database' | 'fileStore' | 'settings' | 'appUrl'>;

/** The way back in for an administrator who has lost the password, where there is no mail. */
async function* passwordLink(
  { database, appUrl }: Workplace,
  email: string,
): AsyncGenerator<Uint8Array> {
  const active = and(eq(users.email, email.trim().toLowerCase()), isNull(users.deactivatedAt));
  const [user] = await database.select({ id: users.id }).from(users).where(active);
  if (!user) throw new OperatorError(`No active user has the email ${email}.`);
  const { url } = await issueLink(
    { unscoped: database, now: new Date(), appUrl },
    'reset',
    user.id,
  );
  yield Buffer.from(url);
}

/** What a command can have done to the data, by its own process or by the server that holds it. */
export const TASKS = {
  backup: backupOf,
  passwordLink,
} satisfies Record<string, (place: Workplace, argument: string) => AsyncGenerator<Uint8Array>>;

export type TaskName = keyof typeof TASKS;
