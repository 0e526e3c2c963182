import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/front-desk';
import { EMPTY_ADDRESS } from '../../../domain/people';
import { fold, shorten } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { paged } from '../../platform/db/paging';
import { nextRevision } from '../../platform/db/revisions';
import { find, insertRow, updateRow, type Row } from '../../platform/db/rows';
import { organizations } from '../../platform/db/schema';
import { containing } from '../../platform/db/search';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { laboratoryOf } from '../laboratory';

export type CustomerRow = Row<typeof organizations>;

interface Details {
  name: string;
  email?: string;
  phone?: string;
}

export const presentCustomer = (row: CustomerRow): calls.Customer => ({ ...row, _id: row.id });

function columnsOf({ name, email = '', phone = '' }: Details) {
  return { name, email, phone, search: shorten(fold([name, email, phone].join(' ')), 600) };
}

/** An administrator sees distributors' clients too, which are nobody's customers. */
export async function findCustomer(db: Queries, id: string, lock = false): Promise<CustomerRow> {
  const customer = await find(db, organizations, id, { lock });
  if (customer.kind !== 'customer') throw new Refusal('not_found');
  return customer;
}

export async function addCustomer(
  { db, now }: Context,
  laboratoryId: string,
  details: Details,
): Promise<CustomerRow> {
  const fixed = { laboratoryId, kind: 'customer' as const, address: EMPTY_ADDRESS, createdAt: now };
  return insertRow(db, organizations, { ...columnsOf(details), ...fixed });
}

export const listCustomers: Handler<typeof calls.listCustomers> = async (context) => {
  const { db, input } = context;
  const ofLaboratory = eq(
    organizations.laboratoryId,
    await laboratoryOf(context, input.laboratoryId),
  );
  const query = db
    .select()
    .from(organizations)
    .where(and(ofLaboratory, containing(organizations.search, input.search)))
    .orderBy(organizations.search, organizations.id);
  return { customers: (await paged(query)).map(presentCustomer) };
};

export const updateCustomer: Handler<typeof calls.updateCustomer> = async ({ db, input }) => {
  const customer = await findCustomer(db, input.customerId, true);
  const changes = { ...columnsOf(input), revision: nextRevision(customer, input.revision) };
  await updateRow(db, organizations, customer.id, changes);
  return { customer: presentCustomer({ ...customer, ...changes }) };
};
