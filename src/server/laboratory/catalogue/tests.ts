import { and, eq, isNull } from 'drizzle-orm';
import type { EnteredTest, LabTest } from '../../../contract/laboratory/catalogue';
import { entryKey, propertyCode } from '../../../domain/readings/identity';
import { STARTING_PROPERTIES, propertyOf } from '../../../domain/readings/properties';
import type { Queries } from '../../platform/db/database';
import { nextRevision } from '../../platform/db/revisions';
import { changeRow, find, only, type Row } from '../../platform/db/rows';
import { labTests } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { findLaboratory } from '../laboratory';

type TestRow = Row<typeof labTests>;
type Columns = Omit<TestRow, 'id' | 'laboratoryId' | 'curve' | 'revision' | 'archivedAt'>;

const present = (row: TestRow): LabTest => ({ ...row, _id: row.id });

/** An administrator sees every catalogue, so the laboratory is always named. */
export function testRowsOf(db: Queries, laboratoryId: string): Promise<TestRow[]> {
  return db
    .select()
    .from(labTests)
    .where(and(eq(labTests.laboratoryId, laboratoryId), isNull(labTests.archivedAt)))
    .orderBy(labTests.test, labTests.method);
}

export async function testsOf(db: Queries, laboratoryId: string | null): Promise<LabTest[]> {
  return laboratoryId ? (await testRowsOf(db, laboratoryId)).map(present) : [];
}

export async function addStartingTests(db: Queries, laboratoryId: string): Promise<void> {
  const kind = 'property' as const;
  await db.insert(labTests).values(
    STARTING_PROPERTIES.map((one) => ({
      ...one,
      laboratoryId,
      kind,
      unit: propertyOf(one.test).unit,
    })),
  );
}

/** The lock makes edits of one catalogue take turns, so that two cannot add the same test. */
export async function lockLaboratory(context: Context, named: string | undefined): Promise<string> {
  return (await findLaboratory(context, named, { lock: true })).id;
}

function columnsOf(entered: EnteredTest): Columns {
  const { kind, method = '', unit = '', low = null, high = null, cropRanges = [] } = entered;
  const isProperty = kind === 'property';
  return {
    test: (isProperty && propertyCode(entered.test)) || entered.test,
    kind,
    organismType: isProperty ? null : (entered.organismType ?? null),
    harm: kind === 'threat' ? (entered.harm ?? '') : '',
    material: (isProperty && entered.material) || 'soil',
    method,
    unit,
    low,
    high,
    cropRanges: cropRanges.map(({ crop, low = null, high = null }) => ({ crop, low, high })),
  };
}

/** Adds tests to a locked catalogue. `pathOf` names the field to blame for one that is there already. */
export async function addTests(
  db: Queries,
  laboratoryId: string,
  entered: EnteredTest[],
  pathOf: (index: number) => string,
): Promise<LabTest[]> {
  const taken = new Set((await testsOf(db, laboratoryId)).map(entryKey));
  const rows = entered.map((test, index) => {
    const columns = columnsOf(test);
    if (taken.has(entryKey(columns))) throw Refusal.ofField(pathOf(index), 'repeated');
    taken.add(entryKey(columns));
    return { ...columns, id: test._id, laboratoryId };
  });
  return (await db.insert(labTests).values(rows).returning()).map(present);
}

/** `change` is given the test as it is once its catalogue is locked. */
export async function replaceTest(
  context: Context,
  { _id, revision }: { _id: string; revision?: number },
  change: (current: LabTest) => EnteredTest,
  path: string,
): Promise<LabTest> {
  const { db } = context;
  const { laboratoryId } = await find(db, labTests, _id);
  const all = await testsOf(db, await lockLaboratory(context, laboratoryId));
  const current = only(all.filter((test) => test._id === _id));
  const columns = columnsOf(change(current));
  // Two names that were already one test, by a synonym, may still be edited.
  const isNewName = entryKey(columns) !== entryKey(current);
  if (isNewName && all.some((other) => entryKey(other) === entryKey(columns)))
    throw Refusal.ofField(path, 'repeated');
  // A kept curve is true only of the assay that it was made with.
  const changes = {
    ...columns,
    ...(isNewName && { curve: null }),
    revision: nextRevision(current, revision),
  };
  return present(await changeRow(db, labTests, _id, changes));
}
