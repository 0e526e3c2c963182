import { and, eq, inArray } from 'drizzle-orm';
import { dayIn } from '../../../domain/dates';
import { isOpen } from '../../../domain/sample-progress';
import { sampleToTakeUp } from '../../../domain/sampling';
import type { Queries } from '../../platform/db/database';
import { find, type Row } from '../../platform/db/rows';
import { samples, type areas } from '../../platform/db/schema';
import { statement, type Slots } from '../../platform/db/statement';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import {
  addStartedSample,
  moveSample,
  type MovableSample,
  type SampleRow,
} from '../samples/status';

/** An area's planned and started samples, locked. */
export const openSamplesOf = statement((db, { areaId }: Slots<{ areaId: string }>) =>
  db
    .select()
    .from(samples)
    .where(and(eq(samples.areaId, areaId), inArray(samples.status, ['NOT_STARTED', 'IN_PROGRESS'])))
    .orderBy(samples.id)
    .for('no key update'),
);

async function namedSample(db: Queries, id: string, areaId: string): Promise<SampleRow> {
  const sample = await find(db, samples, id, { lock: true });
  if (sample.areaId !== areaId) throw new Refusal('not_found');
  if (!isOpen(sample.status)) throw new Refusal('sample_finished');
  return sample;
}

/** The open sample that a call is about, if there is one. The caller has locked the area. */
export async function findOpenSample(
  { db, caller, locale }: Context,
  { areaId, sampleId }: { areaId: string; sampleId?: string },
  startedAt: Date,
): Promise<SampleRow | undefined> {
  if (sampleId) return namedSample(db, sampleId, areaId);
  const open = await openSamplesOf(db, { areaId });
  return sampleToTakeUp(open, caller.userId, dayIn(startedAt, locale.timeZone));
}

/** Starts a planned round or, with none, a new sample under `newId`. */
export async function startSample(
  context: Context,
  { id: areaId, organizationId }: Row<typeof areas>,
  { planned, newId }: { planned?: SampleRow; newId?: string },
  changes: Partial<SampleRow>,
): Promise<MovableSample> {
  const started = { ...changes, samplerId: context.caller.userId };
  if (!planned) return addStartedSample(context, { ...started, id: newId, organizationId, areaId });
  await moveSample(context, planned, 'IN_PROGRESS', started);
  return { ...planned, status: 'IN_PROGRESS' };
}
