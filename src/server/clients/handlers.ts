import { and, desc, eq, exists, type SQL } from 'drizzle-orm';
import type * as calls from '../../contract/clients';
import { containing, countOf, find, paged } from '../db/rows';
import { assignments, favourites, organizations, users } from '../db/schema';
import type { Context, ContextOf, Handler } from '../http/handler';
import { loadClient, presentClients, type Company } from './queries';

export { assignClient, listSellers } from './sellers';

function linkedTo(
  { db }: Context,
  table: typeof assignments | typeof favourites,
  userId: string,
): SQL {
  const link = and(eq(table.organizationId, organizations.id), eq(table.userId, userId));
  return exists(db.select({ id: table.userId }).from(table).where(link));
}

async function listOf(
  context: ContextOf<typeof calls.listClients>,
  kind: Company['kind'],
  first: SQL[] = [],
): Promise<calls.Client[]> {
  const { db, input } = context;
  const seller = input.sellerId ? await find(db, users, input.sellerId) : null;
  const query = db
    .select()
    .from(organizations)
    .where(
      and(
        eq(organizations.kind, kind),
        containing(organizations.search, input.search),
        seller ? linkedTo(context, assignments, seller.id) : undefined,
      ),
    )
    .orderBy(...first, organizations.search, organizations.id);
  return presentClients(context, await paged(query, input.page));
}

export const listClients: Handler<typeof calls.listClients> = async (context) => ({
  clients: await listOf(context, 'client'),
});

export const listProspects: Handler<typeof calls.listProspects> = async (context) => ({
  prospectus: await listOf(context, 'prospect'),
});

export const listContacts: Handler<typeof calls.listContacts> = async (context) => ({
  contacts: await listOf(context, 'client', [
    desc(linkedTo(context, favourites, context.caller.userId)),
  ]),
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
    favourites: await countOf(db, organizations, linkedTo(context, favourites, caller.userId)),
  };
};
