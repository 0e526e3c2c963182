import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { InputOf } from '../../contract/toolkit';
import type * as calls from '../../contract/laboratory/catalogue';
import { DEFAULT_SOIL_RANGES, SOIL_TESTS, type Range, type SoilTest } from '../../domain/results';
import { fold } from '../../domain/text';
import type { Queries } from '../platform/db/database';
import { checkBase } from '../platform/db/revisions';
import { find, only, updateRow, type Row } from '../platform/db/rows';
import { laboratories, organisms, soilRanges } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';

export type SoilRange = Range & { test: SoilTest };
type OrganismRow = Row<typeof organisms>;

const present = (row: OrganismRow): calls.Organism => ({ ...row, _id: row.id });

/** An administrator sees every catalogue, so the laboratory is always named. */
export async function organismsOf(
  db: Queries,
  laboratoryId: string | null,
): Promise<calls.Organism[]> {
  if (!laboratoryId) return [];
  const rows = await db
    .select()
    .from(organisms)
    .where(and(eq(organisms.laboratoryId, laboratoryId), isNull(organisms.archivedAt)))
    .orderBy(organisms.name);
  return rows.map(present);
}

export async function soilRangesOf(db: Queries, laboratoryId: string | null): Promise<SoilRange[]> {
  const own = laboratoryId
    ? await db.select().from(soilRanges).where(eq(soilRanges.laboratoryId, laboratoryId))
    : [];
  return SOIL_TESTS.map((test) => ({
    test,
    low: null,
    high: null,
    ...DEFAULT_SOIL_RANGES[test],
    ...own.find((range) => range.test === test),
  }));
}

export const getLabCatalogue: Handler<typeof calls.getLabCatalogue> = async ({ db, input }) => {
  if (input.laboratoryId) await find(db, laboratories, input.laboratoryId);
  const visible = await db
    .select({ _id: laboratories.id, name: laboratories.name })
    .from(laboratories)
    .orderBy(laboratories.name);
  const laboratoryId = input.laboratoryId ?? visible[0]?._id ?? null;
  return {
    laboratories: visible,
    laboratoryId,
    organisms: await organismsOf(db, laboratoryId),
    soilRanges: await soilRangesOf(db, laboratoryId),
  };
};

/** The lock makes edits of one catalogue take turns, so that two cannot add the same name. */
async function lockLaboratory({ db, caller }: Context, named: string | undefined): Promise<string> {
  const id = named ?? caller.laboratoryId;
  if (!id) throw Refusal.ofField('laboratoryId', 'required');
  return (await find(db, laboratories, id, { lock: true })).id;
}

/** The columns for an organism. Its name must be free; an archived namesake gives way. */
async function columnsFor(
  db: Queries,
  laboratoryId: string,
  input: InputOf<typeof calls.createOrganism>,
): Promise<Omit<OrganismRow, 'id' | 'archivedAt'>> {
  const { name, moType, isThreat, harm = '', unit = '', low = null, high = null } = input;
  const all = await db.select().from(organisms).where(eq(organisms.laboratoryId, laboratoryId));
  const namesakes = all.filter((row) => row.id !== input._id && fold(row.name) === fold(name));
  if (namesakes.some(({ archivedAt }) => !archivedAt)) throw Refusal.ofField('name', 'repeated');
  const archived = namesakes.map(({ id }) => id);
  await db.delete(organisms).where(inArray(organisms.id, archived));
  return { laboratoryId, name, moType, isThreat, harm: isThreat ? harm : '', unit, low, high };
}

export const createOrganism: Handler<typeof calls.createOrganism> = async (context) => {
  const { db, input } = context;
  const columns = await columnsFor(db, await lockLaboratory(context, input.laboratoryId), input);
  const rows = await db
    .insert(organisms)
    .values({ ...columns, id: input._id })
    .returning();
  return { organism: present(only(rows)) };
};

export const updateOrganism: Handler<typeof calls.updateOrganism> = async (context) => {
  const { db, input } = context;
  const { laboratoryId } = await find(db, organisms, input._id);
  const columns = await columnsFor(db, await lockLaboratory(context, laboratoryId), input);
  checkBase(input.base, present(await find(db, organisms, input._id)));
  const rows = await db
    .update(organisms)
    .set(columns)
    .where(and(eq(organisms.id, input._id), isNull(organisms.archivedAt)))
    .returning();
  return { organism: present(only(rows)) };
};

export const archiveOrganism: Handler<typeof calls.archiveOrganism> = async ({
  db,
  input,
  now,
}) => {
  const { id } = await find(db, organisms, input._id);
  await updateRow(db, organisms, id, { archivedAt: now });
  return { success: true };
};

export const saveSoilRanges: Handler<typeof calls.saveSoilRanges> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await lockLaboratory(context, input.laboratoryId);
  checkBase(input.base, { soilRanges: await soilRangesOf(db, laboratoryId) });
  for (const test of SOIL_TESTS) {
    if (!input[test]) continue;
    const { low = null, high = null } = input[test];
    await db
      .insert(soilRanges)
      .values({ laboratoryId, test, low, high })
      .onConflictDoUpdate({
        target: [soilRanges.laboratoryId, soilRanges.test],
        set: { low, high },
      });
  }
  return { success: true, soilRanges: await soilRangesOf(db, laboratoryId) };
};
