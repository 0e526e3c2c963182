import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/imports';
import { fold } from '../../../domain/text';
import { takeTurn } from '../../platform/db/numbering';
import { find } from '../../platform/db/rows';
import { groupBy } from '../../../domain/group';
import { distributors, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { createCompany } from '../prospects/companies';
import { inviteOwner } from './invitations';

export const importClients: Handler<typeof calls.importClients> = async (context) => {
  const { db, unscoped, caller, input } = context;
  const wanted = input.distributor_id ?? caller.distributorId;
  if (!wanted) throw Refusal.ofField('distributor_id', 'required');
  const { id: distributorId } = await find(db, distributors, wanted);
  await takeTurn(unscoped, `import clients ${distributorId}`);
  // Unscoped, so that a seller does not add again a client who is assigned to a colleague.
  const listed = await unscoped
    .select({ name: organizations.name, email: organizations.email })
    .from(organizations)
    .where(eq(organizations.distributorId, distributorId));
  const byName = groupBy(listed, ({ name }) => fold(name));

  const counts = { existing: 0, invited: 0 };
  const addedIds: string[] = [];
  for (const {
    companyName,
    taxId,
    address,
    name = '',
    email = '',
    phone = '',
    lastName,
  } of input.clients) {
    const namesakes = byName.get(fold(companyName)) ?? [];
    if (namesakes.some((other) => other.email === email || !other.email || !email)) {
      counts.existing++;
      continue;
    }
    const company = await createCompany(context, input.kind, {
      name,
      lastName,
      email,
      phone,
      billingInformation: { companyName, taxId },
      address: address ?? {},
      distributor_id: distributorId,
    });
    byName.set(fold(companyName), [...namesakes, company]);
    addedIds.push(company.id);
    if (input.invite && input.kind === 'client' && (await inviteOwner(context, company)))
      counts.invited++;
  }
  return { ...counts, added: addedIds.length, addedIds };
};
