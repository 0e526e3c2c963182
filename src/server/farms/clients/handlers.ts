import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/clients';
import { PAGE_SIZE } from '../../../contract/toolkit';
import { fold } from '../../../domain/text';
import { countOf, find } from '../../platform/db/rows';
import { patternOf } from '../../platform/db/search';
import { favourites, organizations, users } from '../../platform/db/schema';
import type { ContextOf, Handler } from '../../platform/http/handler';
import { linkedTo, loadClient, loadClients, type Company } from './queries';

async function listOf(
  context: ContextOf<typeof calls.listClients>,
  kind: Company['kind'],
  favouritesFirst?: true,
): Promise<calls.Client[]> {
  const { db, input } = context;
  const seller = input.sellerId ? await find(db, users, input.sellerId) : null;
  const letters = fold(input.search ?? '');
  return loadClients(context, {
    kind,
    ...(letters && letters.length < 3 ? { letters } : { pattern: patternOf(input.search) }),
    sellerId: seller?.id,
    favouritesFirst,
    offset: (input.page ?? 0) * PAGE_SIZE,
  });
}

export const listClients: Handler<typeof calls.listClients> = async (context) => ({
  clients: await listOf(context, 'client'),
});

export const listProspects: Handler<typeof calls.listProspects> = async (context) => ({
  prospectus: await listOf(context, 'prospect'),
});

export const listContacts: Handler<typeof calls.listContacts> = async (context) => ({
  contacts: await listOf(context, 'client', true),
});

export const getClient: Handler<typeof calls.getClient> = async (context) => ({
  client: await loadClient(context, context.input.clientId),
});

export const setFavourite: Handler<typeof calls.setFavourite> = async ({ db, caller, input }) => {
  const { id: organizationId } = await find(db, organizations, input.clientId);
  const own = and(
    eq(favourites.userId, caller.userId),
    eq(favourites.organizationId, organizationId),
  );
  if (input.addToList)
    await db
      .insert(favourites)
      .values({ userId: caller.userId, organizationId })
      .onConflictDoNothing();
  else await db.delete(favourites).where(own);
  return { success: true };
};

export const countClients: Handler<typeof calls.countClients> = async (context) => {
  const { db, caller } = context;
  return {
    clients: await countOf(db, organizations, eq(organizations.kind, 'client')),
    prospects: await countOf(db, organizations, eq(organizations.kind, 'prospect')),
    favourites: await countOf(db, organizations, linkedTo(db, favourites, caller.userId)),
  };
};
