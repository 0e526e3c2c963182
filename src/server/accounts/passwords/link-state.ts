import { eq, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { LinkState } from '../../../contract/accounts/passwords';
import type { Row } from '../../platform/db/rows';
import { mailQueue, passwordLinks, users } from '../../platform/db/schema';
import type { Settings } from '../../platform/settings';

export type NewestLink = { mail: Row<typeof passwordLinks>['mail']; expiresAt: number } | null;

/** A user's newest password link that still works, as JSON, for a query on `users`. */
export function newestLink(now: string | Placeholder): SQL<NewestLink> {
  const { hash, userId, mail, expiresAt, createdAt } = passwordLinks;
  // A restored backup has the links but not their waiting mail, which will then never be sent.
  const isLost = sql`${mail} in ('waiting', 'delayed')
    and not exists (select from ${mailQueue} where ${eq(mailQueue.linkHash, hash)})`;
  const state = sql`json_build_object(
    'mail', case when ${isLost} then 'failed' else ${mail} end,
    'expiresAt', extract(epoch from ${expiresAt}) * 1000)`;
  return sql`(select ${state} from ${passwordLinks}
    where ${eq(userId, users.id)} and ${expiresAt} > ${now}::timestamptz
    order by ${createdAt} desc limit 1)`;
}

export function presentLink(link: NewestLink, { smtpUrl }: Settings): LinkState | null {
  return (
    link && { mail: smtpUrl ? link.mail : 'off', expiresAt: new Date(link.expiresAt).toISOString() }
  );
}
