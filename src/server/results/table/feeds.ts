/** Addresses at which a spreadsheet reads the table again and again, in its maker's name. */
import { and, desc, eq, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/results/feeds';
import { can } from '../../../domain/abilities';
import { iso } from '../../../domain/dates';
import { PREFIX } from '../../../domain/embeds';
import { recordUser } from '../../accounts/users/events';
import { callerOfUser } from '../../platform/callers/users';
import { find, hasRow, insertRow, only, updateRow, type Row } from '../../platform/db/rows';
import { assignments, tableFeeds, users } from '../../platform/db/schema';
import { scopeTo } from '../../platform/db/scope';
import type { Context, DownloadHandler, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { LIMITS, spend } from '../../platform/limits/rate-limits';
import { hashSecret, newSecret } from '../../platform/secrets';
import { checkNamed } from '../filters';
import { tableFile } from './files';

/** Said outright, because an administrator's scope holds everybody's. */
const own = ({ caller }: Context): SQL => eq(tableFeeds.ownerId, caller.userId);

function present({ id, name, createdAt, lastUsedAt }: Row<typeof tableFeeds>): calls.Feed {
  return { _id: id, name, createdAt: createdAt.toISOString(), lastUsedAt: iso(lastUsedAt) };
}

async function record(context: Context, action: string, reason: string): Promise<void> {
  const owner = await find(context.unscoped, users, context.caller.userId);
  await recordUser(context, owner, action, { reason });
}

export const listFeeds: Handler<typeof calls.listFeeds> = async (context) => {
  const rows = await context.db
    .select()
    .from(tableFeeds)
    .where(own(context))
    .orderBy(desc(tableFeeds.createdAt), tableFeeds.id);
  return { feeds: rows.map(present) };
};

export const createFeed: Handler<typeof calls.createFeed> = async (context) => {
  const { db, caller, input, locale, appUrl, now } = context;
  const { _id: id, name, ...filter } = input;
  await checkNamed(db, filter);
  if (filter.advisor && !(await hasRow(db, assignments, eq(assignments.userId, filter.advisor))))
    throw new Refusal('not_found');
  const token = PREFIX.feed + newSecret();
  const made = { id, name, filter, timeZone: locale.timeZone, createdAt: now };
  const feed = await insertRow(db, tableFeeds, {
    ...made,
    hash: hashSecret(token),
    ownerId: caller.userId,
  });
  await record(context, 'feed_made', name);
  return { feed: present(feed), url: `${appUrl}/api/results/feed/${token}` };
};

export const revokeFeed: Handler<typeof calls.revokeFeed> = async (context) => {
  const { db, input } = context;
  const chosen = and(own(context), eq(tableFeeds.id, input._id));
  const { name } = only(await db.delete(tableFeeds).where(chosen).returning());
  await record(context, 'feed_revoked', name);
  return { success: true };
};

export const downloadFeed: DownloadHandler<typeof calls.downloadFeed> = async (context) => {
  const { database, clock, input, requester } = context;
  const now = clock();
  const [feed] = await database
    .select()
    .from(tableFeeds)
    .where(eq(tableFeeds.hash, hashSecret(input.token)));
  const owner = feed && (await callerOfUser(database, feed.ownerId));
  if (!feed || !owner || !can(owner, 'makeFeeds')) throw new Refusal('forbidden');
  await spend({ unscoped: database, now }, LIMITS.feedReads, feed.id);
  await updateRow(database, tableFeeds, feed.id, { lastUsedAt: now });
  const { filter, timeZone } = feed;
  const selection = { db: scopeTo(database, owner), filter, timeZone, asOf: now };
  return tableFile({ ...requester, key: owner.key }, selection, 'csv', 'en');
};
