import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/operations/companies';
import type { InputOf } from '../../../contract/toolkit';
import { completeAddress, EMPTY_ADDRESS } from '../../../domain/people';
import { recordEvent } from '../../accounts/audit/record';
import { checkBase } from '../../platform/db/revisions';
import { addStartingTests } from '../../laboratory/catalogue/tests';
import { changeRow, find, insertRow, only, type Row } from '../../platform/db/rows';
import { containing, folded, foldedContaining } from '../../platform/db/search';
import { distributors, laboratories, organizations } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';

const CHOICES = 50;

export const findCompanies: Handler<typeof calls.findCompanies> = async ({ db, input }) => {
  const { kind, search, distributorId } = input;
  const table = {
    distributor: distributors,
    organization: organizations,
    laboratory: laboratories,
  }[kind];
  const matching =
    kind === 'organization'
      ? and(
          eq(organizations.kind, 'client'),
          containing(organizations.search, search),
          distributorId ? eq(organizations.distributorId, distributorId) : undefined,
        )
      : foldedContaining(folded(table.name), search);
  return {
    companies: await db
      .select({ _id: table.id, name: table.name })
      .from(table)
      .where(matching)
      .orderBy(kind === 'organization' ? organizations.sortKey : folded(table.name), table.id)
      .limit(CHOICES),
  };
};

function recordCompany(
  context: Context,
  subject: 'laboratory' | 'distributor',
  { id, name }: { id: string; name: string },
  action: string,
): Promise<void> {
  const tenant = { [`${subject}Id`]: id };
  return recordEvent(context, { ...tenant, subject, subjectId: id, subjectName: name, action });
}

type LaboratoryInput = InputOf<typeof calls.createLaboratory>;

function presentLaboratory(row: Row<typeof laboratories>): calls.ManagedLaboratory {
  return { ...row, _id: row.id, address: row.address ?? EMPTY_ADDRESS };
}

function laboratoryColumns(input: LaboratoryInput): typeof laboratories.$inferInsert {
  const { name, email = '', phone = '', address } = input;
  return { name, email, phone, address: address ? completeAddress(address) : null };
}

export const listLaboratories: Handler<typeof calls.listLaboratories> = async ({ db }) => {
  const rows = await db
    .select()
    .from(laboratories)
    .orderBy(folded(laboratories.name), laboratories.id);
  return { laboratories: rows.map(presentLaboratory) };
};

export const createLaboratory: Handler<typeof calls.createLaboratory> = async (context) => {
  const { db, input, now } = context;
  const values = { ...laboratoryColumns(input), id: input._id, createdAt: now };
  const row = await insertRow(db, laboratories, values);
  await addStartingTests(db, row.id);
  await recordCompany(context, 'laboratory', row, 'created');
  return { laboratory: presentLaboratory(row) };
};

export const updateLaboratory: Handler<typeof calls.updateLaboratory> = async (context) => {
  const { db, input } = context;
  checkBase(input.base, presentLaboratory(await find(db, laboratories, input._id, { lock: true })));
  const row = await changeRow(db, laboratories, input._id, laboratoryColumns(input));
  await recordCompany(context, 'laboratory', row, 'edited');
  return { laboratory: presentLaboratory(row) };
};

export const deleteLaboratory: Handler<typeof calls.deleteLaboratory> = async (context) => {
  const { db, input } = context;
  const row = only(await db.delete(laboratories).where(eq(laboratories.id, input._id)).returning());
  await recordCompany(context, 'laboratory', row, 'deleted');
  return { success: true };
};

function loadDistributors({ db }: Context, id?: string): Promise<calls.ManagedDistributor[]> {
  return db
    .select({
      _id: distributors.id,
      name: distributors.name,
      laboratory: { _id: laboratories.id, name: laboratories.name },
    })
    .from(distributors)
    .leftJoin(laboratories, eq(laboratories.id, distributors.defaultLaboratoryId))
    .where(id ? eq(distributors.id, id) : undefined)
    .orderBy(folded(distributors.name), distributors.id);
}

async function distributorColumns(
  { db }: Context,
  { name, laboratoryId }: InputOf<typeof calls.createDistributor>,
): Promise<typeof distributors.$inferInsert> {
  const laboratory = laboratoryId ? await find(db, laboratories, laboratoryId) : null;
  return { name, defaultLaboratoryId: laboratory?.id ?? null };
}

export const listAllDistributors: Handler<typeof calls.listAllDistributors> = async (context) => ({
  distributors: await loadDistributors(context),
});

export const createDistributor: Handler<typeof calls.createDistributor> = async (context) => {
  const { db, input, now } = context;
  const values = { ...(await distributorColumns(context, input)), id: input._id, createdAt: now };
  const row = await insertRow(db, distributors, values);
  await recordCompany(context, 'distributor', row, 'created');
  return { distributor: only(await loadDistributors(context, row.id)) };
};

export const updateDistributor: Handler<typeof calls.updateDistributor> = async (context) => {
  const { db, input } = context;
  await find(db, distributors, input._id, { lock: true });
  checkBase(input.base, only(await loadDistributors(context, input._id)));
  const columns = await distributorColumns(context, input);
  const row = await changeRow(db, distributors, input._id, columns);
  await recordCompany(context, 'distributor', row, 'edited');
  return { distributor: only(await loadDistributors(context, row.id)) };
};

export const deleteDistributor: Handler<typeof calls.deleteDistributor> = async (context) => {
  const { db, input } = context;
  const row = only(await db.delete(distributors).where(eq(distributors.id, input._id)).returning());
  await recordCompany(context, 'distributor', row, 'deleted');
  return { success: true };
};
