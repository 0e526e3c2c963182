import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/imports';
import { fold } from '../../../domain/text';
import { distributorFor } from '../../accounts/users/distributor';
import { takeTurn } from '../../platform/db/numbering';
import { groupBy } from '../../../domain/group';
import { organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { createCompany } from '../prospects/companies';
import { inviteOwner } from './invitations';

export const importClients: Handler<typeof calls.importClients> = async (context) => {
  const { unscoped, input } = context;
  const distributorId = await distributorFor(context, input.distributor_id, 'distributor_id');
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
