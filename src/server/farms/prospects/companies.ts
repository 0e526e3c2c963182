import { eq } from 'drizzle-orm';
import type { InputOf } from '../../../contract/toolkit';
import type * as calls from '../../../contract/farms/prospects';
import { can } from '../../../domain/abilities';
import { completeAddress } from '../../../domain/people';
import { filledDetails } from '../../../domain/contact';
import { seesAssignedOnly } from '../../../domain/roles';
import { fold, shorten } from '../../../domain/text';
import { recordEvent } from '../../accounts/audit/record';
import { distributorFor } from '../../accounts/users/distributor';
import type { Company } from '../clients/queries';
import { nextRevision } from '../../platform/db/revisions';
import { distributorOf } from '../../platform/db/farms';
import { find, insertRow, updateRow } from '../../platform/db/rows';
import { assignments, auditEvents, organizations, zones } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

type Details = Omit<InputOf<typeof calls.updateClient>, '_id'> & { _id?: string };
type Columns = Omit<typeof organizations.$inferInsert, 'kind' | 'distributorId'>;

/** Characters. PostgreSQL refuses to index a value of more than about 2,700 bytes. */
const MAX_SEARCHED = 600;

async function columnsOf(
  { db, caller }: Context,
  input: Details,
  distributorId: string,
): Promise<Columns> {
  const { companyName, taxId = '' } = input.billingInformation;
  const { name = '', lastName = '', email = '', phone = '', zone } = input;
  const setsZone = can(caller, 'setZone');
  if (setsZone && zone && (await find(db, zones, zone)).distributorId !== distributorId)
    throw new Refusal('not_found');
  return {
    name: companyName,
    contactName: name,
    contactLastName: lastName,
    email,
    phone,
    taxId: taxId.toUpperCase(),
    address: completeAddress(input.address),
    search: shorten(
      fold([companyName, name, lastName, input.address.city, email, taxId].join(' ')),
      MAX_SEARCHED,
    ),
    ...(setsZone && { zoneId: zone ?? null }),
  };
}

/** A locked company of one kind. A distributor that is named must be its own. */
export async function findCompany(
  { db }: Context,
  kind: Company['kind'],
  id: string,
  distributorId?: string,
): Promise<Company> {
  const company = await find(db, organizations, id, { lock: true });
  if (distributorId && distributorId !== company.distributorId) throw new Refusal('not_found');
  if (company.kind !== kind) throw new Refusal('wrong_status');
  return company;
}

export function recordCompany(
  context: Context,
  { id, name, distributorId }: Company,
  action: string,
): Promise<void> {
  return recordEvent(context, {
    subject: 'organization',
    subjectId: id,
    subjectName: name,
    distributorId,
    organizationId: id,
    action,
  });
}

/** Whoever took a deleted company's id would see the audit events that it left. */
async function refuseUsedId({ unscoped }: Context, id: string): Promise<void> {
  const [event] = await unscoped
    .select({ id: auditEvents.id })
    .from(auditEvents)
    .where(eq(auditEvents.organizationId, id))
    .limit(1);
  if (event) throw new Refusal('already_exists');
}

export async function createCompany(
  context: Context,
  kind: Company['kind'],
  input: Details,
): Promise<Company> {
  const { db, caller, now } = context;
  const distributorId = await distributorFor(context, input.distributor_id, 'distributor_id');
  const columns = await columnsOf(context, input, distributorId);
  if (input._id) await refuseUsedId(context, input._id);
  const company = await insertRow(db, organizations, {
    ...columns,
    id: input._id,
    kind,
    distributorId,
    createdAt: now,
  });
  if (seesAssignedOnly(caller.role))
    await db.insert(assignments).values({ userId: caller.userId, organizationId: company.id });
  await recordCompany(context, company, 'created');
  return company;
}

/** Returns the company as it was, and as it is now. */
export async function updateCompany(
  context: Context,
  kind: Company['kind'],
  input: InputOf<typeof calls.updateClient>,
): Promise<{ before: Company; after: Company }> {
  const company = await findCompany(context, kind, input._id, input.distributor_id);
  const revision = nextRevision(company, input.revision);
  const given = filledDetails(input);
  const fields = filledDetails({ ...company, name: company.contactName })
    .filter((path) => !given.includes(path))
    .map((path) => ({ path, reason: 'required' as const }));
  if (fields.length > 0) throw new Refusal('invalid_input', { fields });
  const columns = await columnsOf(context, input, distributorOf(company));
  await updateRow(context.db, organizations, company.id, { ...columns, revision });
  return { before: company, after: { ...company, ...columns } };
}
