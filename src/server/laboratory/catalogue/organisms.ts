import {
  asOrganism,
  organismAsTest,
  soilRangeAsTest,
} from '../../../contract/laboratory/catalogue-views';
import type * as calls from '../../../contract/laboratory/organisms';
import { inSoilField, SOIL_FIELDS } from '../../../contract/results/measurement-readings';
import { only } from '../../platform/db/rows';
import type { Handler } from '../../platform/http/handler';
import { archiveLabTest } from './handlers';
import { addTests, lockLaboratory, replaceTest, testsOf } from './tests';

export const createOrganism: Handler<typeof calls.createOrganism> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await lockLaboratory(context, input.laboratoryId);
  const added = await addTests(db, laboratoryId, [organismAsTest(input)], () => 'name');
  return { organism: asOrganism(only(added)) };
};

export const updateOrganism: Handler<typeof calls.updateOrganism> = async (context) => {
  const { input } = context;
  const test = await replaceTest(
    context,
    input,
    (current) => organismAsTest(input, current),
    'name',
  );
  return { organism: asOrganism(test) };
};

export const archiveOrganism: Handler<typeof calls.archiveOrganism> = archiveLabTest;

export const saveSoilRanges: Handler<typeof calls.saveSoilRanges> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await lockLaboratory(context, input.laboratoryId);
  const tests = await testsOf(db, laboratoryId);
  for (const field of SOIL_FIELDS) {
    const [range, listed] = [input[field], inSoilField(tests, field)];
    if (!range) continue;
    const changed = soilRangeAsTest(field, range, listed);
    if (listed) await replaceTest(context, listed, () => changed, field);
    else await addTests(db, laboratoryId, [changed], () => field);
  }
  return { success: true };
};
