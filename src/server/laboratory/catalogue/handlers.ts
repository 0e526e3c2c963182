import type * as calls from '../../../contract/laboratory/catalogue';
import { organismsAmong, soilRangesAmong } from '../../../contract/laboratory/catalogue-views';
import { find, updateRow } from '../../platform/db/rows';
import { laboratories, labTests } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { addTests, lockLaboratory, replaceTest, testsOf } from './tests';

export const getLabCatalogue: Handler<typeof calls.getLabCatalogue> = async ({ db, input }) => {
  if (input.laboratoryId) await find(db, laboratories, input.laboratoryId);
  const visible = await db
    .select({ _id: laboratories.id, name: laboratories.name })
    .from(laboratories)
    .orderBy(laboratories.name);
  const laboratoryId = input.laboratoryId ?? visible[0]?._id ?? null;
  const tests = await testsOf(db, laboratoryId);
  return {
    laboratories: visible,
    laboratoryId,
    tests,
    organisms: organismsAmong(tests),
    soilRanges: soilRangesAmong(tests),
  };
};

export const addLabTests: Handler<typeof calls.addLabTests> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await lockLaboratory(context, input.laboratoryId);
  return { tests: await addTests(db, laboratoryId, input.tests, (index) => `tests.${index}.test`) };
};

export const updateLabTest: Handler<typeof calls.updateLabTest> = async (context) => ({
  test: await replaceTest(context, context.input, () => context.input, 'test'),
});

export const archiveLabTest: Handler<typeof calls.archiveLabTest> = async ({ db, input, now }) => {
  const { id } = await find(db, labTests, input._id);
  await updateRow(db, labTests, id, { archivedAt: now });
  return { success: true };
};
