import { and, eq } from 'drizzle-orm';
import type * as calls from '../../contract/clients';
import { containing, find, only, paged } from '../db/rows';
import { organizations } from '../db/schema';
import type { Handler } from '../http/handler';
import { presentClients } from './queries';

export const listClients: Handler<typeof calls.listClients> = async ({ db, input }) => {
  const query = db
    .select()
    .from(organizations)
    .where(and(eq(organizations.kind, 'client'), containing(organizations.search, input.search)))
    .orderBy(organizations.search, organizations.id);
  return { clients: await presentClients(db, await paged(query, input.page)) };
};

export const getClient: Handler<typeof calls.getClient> = async ({ db, input }) => ({
  client: only(await presentClients(db, [await find(db, organizations, input.clientId)])),
});
