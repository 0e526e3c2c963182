import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/crop-cycles';
import { fieldsOf, mergeCycle } from '../../../contract/farms/cycle-fields';
import type { InputOf } from '../../../contract/toolkit';
import { plantingFault } from '../../../domain/crop-cycles';
import { dayIn } from '../../../domain/dates';
import { validOutline } from '../areas/outline';
import { loadArea } from '../areas/queries';
import type { Queries } from '../../platform/db/database';
import { find, only, updateRow } from '../../platform/db/rows';
import { areas, cropCycles } from '../../platform/db/schema';
import type { Context, Handler, PreparedHandler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { allCycles, latestCycles, presentCycle } from './queries';

type Form = InputOf<typeof calls.saveCropCycle>;
type Columns = Omit<typeof cropCycles.$inferInsert, 'areaId' | 'number'>;

/** Null for sterile land, which has no cycle. The contract requires the rest of crop land. */
function columnsOf(form: Form): Columns | null {
  const { cropCycle: crop, startDate: plantDate, endDate: harvestDate } = form;
  if (form.landUse === 'sterile' || !crop || !plantDate || !harvestDate) return null;
  return {
    crop,
    plantDate,
    harvestDate,
    variety: form.variety ?? '',
    irrigation: form.irrigation ?? null,
    shade: form.shadow ?? null,
    propagation: form.management_2 ?? null,
    overview: form.overview ?? '',
    successDefinition: form.successDefinition ?? '',
    issueDescription: form.issueDescription ?? '',
    issueArea: form.issueArea ?? [],
    lastCrop: form.cropCycleLast ?? '',
    lastVariety: form.varietyLast ?? '',
    practices: [...new Set(form.agriculturalManagementPractices)],
    otherPractice: form.descriptionOtherAgriculturalManagementPractice ?? '',
    inputs: form.inputsOnCrop ?? {},
    detectedIssues: form.detectedIssues ?? {},
    tonnageYield: form.tonnageYield ?? null,
    yieldUnit: form.tonnageYieldUnits ?? null,
  };
}

/** An edit that was made hours ago, with no signal, must not undo what a colleague has saved since. */
async function withChangesMeanwhile(db: Queries, form: Form): Promise<Form> {
  const { cropCycleId, base, prefer } = form;
  if (!cropCycleId || !base) return form;
  const theirs = fieldsOf(presentCycle(await find(db, cropCycles, cropCycleId)));
  const { merged, clashes } = mergeCycle({ base, mine: form, theirs }, prefer);
  if (clashes.length > 0 && !prefer) {
    const fields = clashes.map((path) => ({ path, reason: 'changed_meanwhile' as const }));
    throw new Refusal('edit_conflict', { fields });
  }
  return { ...form, ...merged };
}

async function checkPlanting({ db, now, locale }: Context, form: Form): Promise<void> {
  const cycles = (await allCycles(db, [form.area])).map(presentCycle);
  const fault = plantingFault(cycles, form, dayIn(now, locale.timeZone));
  if (fault) throw Refusal.ofField('startDate', fault);
}

async function writeCycle(db: Queries, form: Form, columns: Columns, now: Date): Promise<void> {
  if (form.cropCycleId) {
    const thisCycle = and(eq(cropCycles.id, form.cropCycleId), eq(cropCycles.areaId, form.area));
    only(await db.update(cropCycles).set(columns).where(thisCycle).returning());
    return;
  }
  const [latest] = await latestCycles(db, [form.area]);
  const number = (latest?.number ?? 0) + 1;
  await db
    .insert(cropCycles)
    .values({ ...columns, id: form._id, areaId: form.area, number, createdAt: now });
}

const saveCycle: Handler<typeof calls.saveCropCycle> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.area, { lock: true });
  const form = await withChangesMeanwhile(db, input);
  await checkPlanting(context, form);
  const columns = columnsOf(form);
  if (columns) await writeCycle(db, input, columns, now);
  const [current] = columns ? await latestCycles(db, [area.id]) : [];
  await updateRow(db, areas, area.id, {
    landUse: input.landUse,
    irrigation: current?.irrigation ?? null,
  });
  return { soilArea: await loadArea(db, area.id) };
};

export const saveCropCycle: PreparedHandler<typeof calls.saveCropCycle> = {
  async prepare({ input, requester }) {
    if (input.landUse === 'sterile' || !input.issueArea?.length) return saveCycle;
    const { polygon: issueArea } = await validOutline(requester, { polygon: input.issueArea });
    return (context) => saveCycle({ ...context, input: { ...input, issueArea } });
  },
};

export const getLastCropCycle: Handler<typeof calls.getLastCropCycle> = async ({ db, input }) => {
  await find(db, areas, input.id);
  const [latest] = await latestCycles(db, [input.id]);
  return { cropCycle: latest ? presentCycle(latest) : null };
};
