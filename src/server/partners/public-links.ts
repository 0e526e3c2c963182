import { and, desc, eq, isNull, type SQL } from 'drizzle-orm';
import type * as calls from '../../contract/partners/public-links';
import { PREFIX } from '../../domain/embeds';
import { newId } from '../../domain/ids';
import { fullName } from '../../domain/text';
import { recordFarmEvent } from '../accounts/audit/record';
import type { Queries } from '../platform/db/database';
import { find, only, updateRow } from '../platform/db/rows';
import { areas, publicLinks, users } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { hashSecret, newSecret } from '../platform/secrets';

async function openLinks(db: Queries, where: SQL): Promise<calls.PublicLink[]> {
  const rows = await db
    .select({ link: publicLinks, maker: { name: users.name, lastName: users.lastName } })
    .from(publicLinks)
    .innerJoin(users, eq(users.id, publicLinks.createdBy))
    .where(and(where, isNull(publicLinks.revokedAt)))
    .orderBy(desc(publicLinks.createdAt));
  return rows.map(({ link, maker }) => ({
    _id: link.id,
    createdAt: link.createdAt.toISOString(),
    createdBy: fullName(maker),
  }));
}

async function record(context: Context, areaId: string, action: string): Promise<void> {
  await recordFarmEvent(context, 'area', await find(context.db, areas, areaId), action);
}

export const listPublicLinks: Handler<typeof calls.listPublicLinks> = async ({ db, input }) => {
  await find(db, areas, input.areaId);
  return { links: await openLinks(db, eq(publicLinks.areaId, input.areaId)) };
};

export const createPublicLink: Handler<typeof calls.createPublicLink> = async (context) => {
  const { db, caller, input, appUrl, locale, now } = context;
  const { areaId, _id: id = newId() } = input;
  await record(context, areaId, 'shared');
  const token = PREFIX.link + newSecret();
  await db
    .insert(publicLinks)
    .values({ id, hash: hashSecret(token), areaId, createdBy: caller.userId, createdAt: now });
  const link = only(await openLinks(db, eq(publicLinks.id, id)));
  const units = locale.units === 'us' ? '?units=us' : '';
  // A fragment is never sent to a server, so the secret stays out of logs and referrers.
  return { link, token, url: `${appUrl}/shared${units}#${token}` };
};

export const revokePublicLink: Handler<typeof calls.revokePublicLink> = async (context) => {
  const { db, input, now } = context;
  const { id, areaId, revokedAt } = await find(db, publicLinks, input._id, { lock: true });
  if (!revokedAt) {
    await updateRow(db, publicLinks, id, { revokedAt: now });
    await record(context, areaId, 'unshared');
  }
  return { success: true };
};
