import { eq } from 'drizzle-orm';
import type { ReplyOf } from '../../../contract/toolkit';
import type * as calls from '../../../contract/sampling/sample-changes';
import { dayIn, isTooLongAgo } from '../../../domain/dates';
import { canChangePackage, canChangeType } from '../../../domain/sample-progress';
import { fieldsNeededBy, materialsFor } from '../../../domain/samples';
import { materialWithPackage } from '../../../domain/sampling';
import { recordFarmEvent } from '../../accounts/audit/record';
import { checkBase } from '../../platform/db/revisions';
import { find, updateRow } from '../../platform/db/rows';
import { laboratories, organizations, packages, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { findPackage, presentPackage } from '../kits/queries';
import { believable } from '../taking/clock';
import { laboratoryFor } from '../taking/routing';
import { depthColumns } from './depth';
import { loadSample } from './queries';
import type { SampleRow } from './status';

async function amend(
  context: Context,
  sample: SampleRow,
  changes: Partial<SampleRow>,
): Promise<ReplyOf<typeof calls.updateSampleInfo>> {
  const { db, now } = context;
  await updateRow(db, samples, sample.id, { ...changes, updatedAt: now });
  await recordFarmEvent(context, 'sample', sample, 'update');
  return { success: true, sample: await loadSample(db, sample.id) };
}

function correctedDate({ now, locale }: Context, sample: SampleRow, dateTaken: string): Date {
  // The bags of a visit share its date, which is what makes them one visit in a series.
  if (!sample.takenAt || sample.visitId) throw Refusal.ofField('dateTaken', 'not_allowed');
  if (dayIn(new Date(dateTaken), locale.timeZone) > dayIn(now, locale.timeZone))
    throw Refusal.ofField('dateTaken', 'in_future');
  if (isTooLongAgo(dateTaken, now)) throw Refusal.ofField('dateTaken', 'too_long_ago');
  return believable(now, dateTaken);
}

export const updateSampleInfo: Handler<typeof calls.updateSampleInfo> = async (context) => {
  const { db, input, caller } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  if (!canChangeType(sample.status)) throw new Refusal('wrong_status');
  checkBase(input.base, await loadSample(db, sample.id));

  if (sample.visitId && input.depth === 0) throw Refusal.ofField('depth', 'required');
  const { sampleType = sample.sampleType, tracingstatus = sample.tracingStatus } = input;
  const soilOnly = caller.permissions.includes('sampling_hide_sample_type');
  if (!materialsFor(sample.sampleType, soilOnly).includes(sampleType)) {
    throw Refusal.ofField('sampleType', 'not_allowed');
  }
  const hasPlant = fieldsNeededBy(sampleType).includes('vegetableType');
  const vegetableType = hasPlant ? (input.vegetableType ?? sample.vegetableType) : null;
  if (hasPlant && !vegetableType) throw Refusal.ofField('vegetableType', 'required');
  const takenAt = input.dateTaken
    ? correctedDate(context, sample, input.dateTaken)
    : sample.takenAt;
  return amend(context, sample, {
    sampleType,
    vegetableType,
    takenAt,
    ...(input.depth !== undefined && depthColumns(input)),
    tracingStatus: tracingstatus,
  });
};

export const setSamplePackage: Handler<typeof calls.setSamplePackage> = async (context) => {
  const { db, input, caller } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  if (!canChangePackage(sample.status)) throw new Refusal('wrong_status');
  const farm = await find(db, organizations, sample.organizationId);
  const chosen = input.pckageId ? await findPackage(db, input.pckageId, farm) : null;
  const soilOnly = caller.permissions.includes('sampling_hide_sample_type');
  const material = materialWithPackage(sample, chosen, soilOnly);
  if (material && !material.vegetableType) throw Refusal.ofField('vegetableType', 'required');
  return amend(context, sample, {
    ...material,
    packageId: chosen?.id ?? null,
    matchPackage: chosen?.crops.includes(sample.crop) ?? false,
    laboratoryId: await laboratoryFor(db, farm, chosen),
  });
};

export const getSamplePackage: Handler<typeof calls.getSamplePackage> = async ({ db, input }) => {
  const { id } = await find(db, samples, input.sampleId);
  const [found] = await db
    .select({ row: packages, laboratoryName: laboratories.name })
    .from(samples)
    .innerJoin(packages, eq(packages.id, samples.packageId))
    .innerJoin(laboratories, eq(laboratories.id, packages.laboratoryId))
    .where(eq(samples.id, id));
  return { package: found ? presentPackage(found) : null };
};
