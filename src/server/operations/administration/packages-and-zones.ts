import { eq } from 'drizzle-orm';
import type { InputOf } from '../../../contract/toolkit';
import type { LabTest } from '../../../contract/laboratory/catalogue';
import type * as calls from '../../../contract/operations/packages-and-zones';
import { CROP_KEYS } from '../../../i18n/crops/name';
import { recordEvent } from '../../accounts/audit/record';
import { distributorFor } from '../../accounts/users/distributor';
import { testsOf } from '../../laboratory/catalogue/tests';
import { checkBase } from '../../platform/db/revisions';
import { changeRow, find, insertRow, only, updateRow } from '../../platform/db/rows';
import { folded } from '../../platform/db/search';
import {
  distributors,
  laboratories,
  organizations,
  packages,
  zones,
} from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

const distributor = { _id: distributors.id, name: distributors.name };

function recordOffer(
  context: Context,
  subject: 'package' | 'zone',
  { id, name, distributorId }: { id: string; name: string; distributorId: string },
  action: string,
): Promise<void> {
  return recordEvent(context, { subject, subjectId: id, subjectName: name, distributorId, action });
}

async function loadPackages({ db }: Context, id?: string): Promise<calls.ManagedPackage[]> {
  const rows = await db
    .select({
      row: packages,
      distributor,
      laboratory: { _id: laboratories.id, name: laboratories.name },
      client: { _id: organizations.id, name: organizations.name },
    })
    .from(packages)
    .innerJoin(distributors, eq(distributors.id, packages.distributorId))
    .innerJoin(laboratories, eq(laboratories.id, packages.laboratoryId))
    .leftJoin(organizations, eq(organizations.id, packages.organizationId))
    .where(id ? eq(packages.id, id) : undefined)
    .orderBy(folded(distributors.name), folded(packages.name), packages.id);
  return rows.map(({ row, ...companies }) => ({
    ...row,
    ...companies,
    _id: row.id,
    archived: row.archivedAt !== null,
  }));
}

/** A catalogue is its laboratory's own, but what it offers is known to whoever can send it samples. */
async function orderableTests({ db, unscoped }: Context, laboratoryId: string): Promise<LabTest[]> {
  return testsOf(unscoped, (await find(db, laboratories, laboratoryId)).id);
}

export const listOrderableTests: Handler<typeof calls.listOrderableTests> = async (context) => ({
  tests: await orderableTests(context, context.input.laboratoryId),
});

async function packageColumns(
  context: Context,
  distributorId: string,
  input: InputOf<typeof calls.createPackage>,
): Promise<typeof packages.$inferInsert> {
  const { db } = context;
  const { name, crops = [], isPlantTissue = false, plantPart = null } = input;
  if (!crops.every((crop) => CROP_KEYS.some((key) => key === crop))) {
    throw Refusal.ofField('crops', 'not_allowed');
  }
  const client = input.clientId ? await find(db, organizations, input.clientId) : null;
  if (client && client.distributorId !== distributorId) throw new Refusal('not_found');
  const offered = (await orderableTests(context, input.laboratoryId)).map(({ _id }) => _id);
  return {
    name,
    // A test that has left the catalogue, or is another laboratory's, orders nothing.
    testIds: input.testIds?.filter((testId) => offered.includes(testId)),
    distributorId,
    laboratoryId: (await find(db, laboratories, input.laboratoryId)).id,
    organizationId: client?.id ?? null,
    crops: [...new Set(crops)],
    isPlantTissue,
    plantPart: isPlantTissue ? plantPart : null,
  };
}

export const listAllPackages: Handler<typeof calls.listAllPackages> = async (context) => ({
  packages: await loadPackages(context),
});

export const createPackage: Handler<typeof calls.createPackage> = async (context) => {
  const { db, input } = context;
  const distributorId = await distributorFor(context, input.distributorId);
  const values = { ...(await packageColumns(context, distributorId, input)), id: input._id };
  const row = await insertRow(db, packages, values);
  await recordOffer(context, 'package', row, 'created');
  return { package: only(await loadPackages(context, row.id)) };
};

export const updatePackage: Handler<typeof calls.updatePackage> = async (context) => {
  const { db, input, now } = context;
  const current = await find(db, packages, input._id, { lock: true });
  checkBase(input.base, only(await loadPackages(context, current.id)));
  const columns = await packageColumns(context, current.distributorId, input);
  const archivedAt = input.archived ? (current.archivedAt ?? now) : null;
  await updateRow(db, packages, current.id, { ...columns, archivedAt });
  const action = archivedAt && !current.archivedAt ? 'archived' : 'edited';
  await recordOffer(context, 'package', { ...current, name: input.name }, action);
  return { package: only(await loadPackages(context, current.id)) };
};

function loadZones({ db }: Context, id?: string): Promise<calls.ManagedZone[]> {
  return db
    .select({ _id: zones.id, name: zones.name, distributor })
    .from(zones)
    .innerJoin(distributors, eq(distributors.id, zones.distributorId))
    .where(id ? eq(zones.id, id) : undefined)
    .orderBy(folded(distributors.name), folded(zones.name), zones.id);
}

export const listAllZones: Handler<typeof calls.listAllZones> = async (context) => ({
  zones: await loadZones(context),
});

export const createZone: Handler<typeof calls.createZone> = async (context) => {
  const { db, input } = context;
  const distributorId = await distributorFor(context, input.distributorId);
  const values = { id: input._id, name: input.name, distributorId };
  const row = await insertRow(db, zones, values);
  await recordOffer(context, 'zone', row, 'created');
  return { zone: only(await loadZones(context, row.id)) };
};

export const renameZone: Handler<typeof calls.renameZone> = async (context) => {
  const { db, input } = context;
  await find(db, zones, input._id, { lock: true });
  checkBase(input.base, only(await loadZones(context, input._id)));
  const row = await changeRow(db, zones, input._id, { name: input.name });
  await recordOffer(context, 'zone', row, 'renamed');
  return { zone: only(await loadZones(context, row.id)) };
};

export const deleteZone: Handler<typeof calls.deleteZone> = async (context) => {
  const { db, input } = context;
  const row = only(await db.delete(zones).where(eq(zones.id, input._id)).returning());
  await recordOffer(context, 'zone', row, 'deleted');
  return { success: true };
};
