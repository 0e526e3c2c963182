import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/prospects';
import type { ReplyOf } from '../../../contract/toolkit';
import { inviteOwner, withdrawInvitation } from '../clients/invitations';
import { loadClient, type Company } from '../clients/queries';
import { updateRow } from '../../platform/db/rows';
import * as t from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { createCompany, findCompany, recordCompany, updateCompany } from './companies';

export const getProspect: Handler<typeof calls.getProspect> = async (context) => ({
  prospect: await loadClient(context, context.input.id),
});

export const createProspect: Handler<typeof calls.createProspect> = async (context) => {
  const { id } = await createCompany(context, 'prospect', context.input);
  return { success: true, prospect: await loadClient(context, id) };
};

export const updateProspect: Handler<typeof calls.updateProspect> = async (context) => {
  await updateCompany(context, 'prospect', context.input);
  return { success: true, prospect: await loadClient(context, context.input._id) };
};

export const deleteProspect: Handler<typeof calls.deleteProspect> = async (context) => {
  const prospect = await findCompany(context, 'prospect', context.input._id);
  // Unscoped, because other users' favourites go too, and a seller's scope ends with the assignment.
  const { unscoped } = context;
  for (const table of [t.logEntries, t.areas, t.favourites, t.assignments]) {
    await unscoped.delete(table).where(eq(table.organizationId, prospect.id));
  }
  // Samples, proposals and projects still refer to it, and then the whole call is refused as in use.
  await unscoped.delete(t.organizations).where(eq(t.organizations.id, prospect.id));
  await recordCompany(context, prospect, 'deleted');
  return { success: true };
};

async function inviteAndReply(
  context: Context,
  company: Company,
): Promise<ReplyOf<typeof calls.makeClient>> {
  const invited = await inviteOwner(context, company);
  return { success: true, invited, client: await loadClient(context, company.id) };
}

export const makeClient: Handler<typeof calls.makeClient> = async (context) => {
  const { db, input } = context;
  const company = await findCompany(context, 'prospect', input.prospectId, input.distributorId);
  await updateRow(db, t.organizations, company.id, { kind: 'client' });
  await recordCompany(context, company, 'made client');
  return inviteAndReply(context, company);
};

export const createClient: Handler<typeof calls.createClient> = async (context) => {
  const company = await createCompany(context, 'client', context.input);
  return inviteAndReply(context, company);
};

export const updateClient: Handler<typeof calls.updateClient> = async (context) => {
  const { before, after } = await updateCompany(context, 'client', context.input);
  if (after.email !== before.email && (await withdrawInvitation(context, before, after)))
    await inviteOwner(context, after);
  return { success: true, client: await loadClient(context, context.input._id) };
};

export const inviteContact: Handler<typeof calls.inviteContact> = async (context) => {
  const company = await findCompany(context, 'client', context.input.clientId);
  return inviteAndReply(context, company);
};

export const lookUpPostalCode: Handler<typeof calls.lookUpPostalCode> = async ({ db, input }) => {
  const data = await db
    .select()
    .from(t.postalPlaces)
    .where(eq(t.postalPlaces.code, input.code))
    .orderBy(t.postalPlaces.name)
    .limit(500);
  return { success: data.length > 0, data };
};

export const listZones: Handler<typeof calls.listZones> = async ({ db }) => ({
  zones: await db
    .select({ _id: t.zones.id, name: t.zones.name })
    .from(t.zones)
    .orderBy(t.zones.name, t.zones.id),
});
