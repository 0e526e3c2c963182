import { and, eq, isNull, lte, or, sql } from 'drizzle-orm';
import { readyToSample } from '../../../domain/crop-cycles';
import { dayIn } from '../../../domain/dates';
import { isOpen, lastRoundDay } from '../../../domain/sample-status';
import { moveArea, passArea } from '../../farms/areas/status';
import { latestCycles } from '../../farms/crop-cycles/queries';
import type { Queries } from '../../platform/db/database';
import { find, type Row } from '../../platform/db/rows';
import { cropCycles, samples, type areas } from '../../platform/db/schema';
import { statement, type Slots } from '../../platform/db/statement';
import type { Context } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { addSample, moveSample, type SampleRow, type Steps } from '../samples/status';

type AreaRow = Row<typeof areas>;
type Conditions = Pick<
  SampleRow,
  'boundary' | 'cropCycleId' | 'crop' | 'plantDate' | 'harvestDate'
>;

/** The named cycle if it is this area's, and otherwise the current one. */
async function cycleOf(
  db: Queries,
  area: AreaRow,
  id?: string,
): Promise<Row<typeof cropCycles> | undefined> {
  const [named] = id
    ? await db
        .select()
        .from(cropCycles)
        .where(and(eq(cropCycles.id, id), eq(cropCycles.areaId, area.id)))
    : [];
  if (named || area.landUse === 'sterile') return named;
  return (await latestCycles(db, [area.id]))[0];
}

/** The boundary and crop that a sample is taken under, to be kept with it. */
export async function conditionsOf(
  db: Queries,
  area: AreaRow,
  cycleId?: string,
): Promise<Conditions> {
  const cycle = await cycleOf(db, area, cycleId);
  if (!readyToSample(area.landUse, cycle !== undefined)) throw new Refusal('crop_cycle_needed');
  const { polygon, geometry, location, hectares } = area;
  return {
    boundary: { polygon, geometry, location, hectares },
    cropCycleId: cycle?.id ?? null,
    crop: cycle?.crop ?? '',
    plantDate: cycle?.plantDate ?? null,
    harvestDate: cycle?.harvestDate ?? null,
  };
}

/** The open sample of an area that a call names by id, locked. */
export async function chosenSample(
  db: Queries,
  { sampleId, areaId }: { sampleId?: string; areaId: string },
): Promise<SampleRow | undefined> {
  if (!sampleId) return undefined;
  const sample = await find(db, samples, sampleId, { lock: true });
  if (sample.areaId !== areaId) throw new Refusal('not_found');
  if (!isOpen(sample.status)) throw new Refusal('sample_finished');
  return sample;
}

/** The user's own sample in progress, or else the first planned round that is due by `lastDay`. */
const selectWaiting = statement(
  (db, { areaId, userId, lastDay }: Slots<{ areaId: string; userId: string; lastDay: string }>) => {
    const own = and(eq(samples.status, 'IN_PROGRESS'), eq(samples.samplerId, userId));
    const inTime = or(isNull(samples.dueDate), lte(samples.dueDate, lastDay));
    const planned = and(eq(samples.status, 'NOT_STARTED'), inTime);
    return db
      .select()
      .from(samples)
      .where(and(eq(samples.areaId, areaId), or(own, planned)))
      .orderBy(sql`${samples.status} = 'IN_PROGRESS' desc`, samples.dueDate, samples.id)
      .limit(1)
      .for('no key update');
  },
);

interface Opening {
  /** The sample to take up. Without it, a waiting one is taken up or a new one made. */
  chosen?: SampleRow;
  newId?: string;
  startedAt: Date;
  /** What the sample ends with, when it is finished in the same call. Each row is then written once. */
  finished?: Conditions & Partial<SampleRow>;
}

/** Starts a sample, unless it is in progress, in an area that the caller has locked. Returns its id. */
export async function openSample(
  context: Context,
  area: AreaRow,
  { chosen, newId, startedAt, finished }: Opening,
): Promise<string> {
  const { db, caller, locale } = context;
  const { id: areaId, organizationId } = area;
  const lastDay = lastRoundDay(dayIn(startedAt, locale.timeZone));
  const sample = chosen ?? (await selectWaiting(db, { areaId, userId: caller.userId, lastDay }))[0];
  if (sample?.status === 'IN_PROGRESS') {
    if (finished) await moveSample(context, sample, 'VALIDATED', finished);
    return sample.id;
  }

  const taken = finished ?? (await conditionsOf(db, area));
  const changes = { ...taken, samplerId: caller.userId, startedAt };
  const steps: Steps = finished ? ['IN_PROGRESS', 'VALIDATED'] : 'IN_PROGRESS';
  await (finished ? passArea : moveArea)(context, area, 'IN_PROGRESS');
  if (!sample) {
    const planned = { id: newId, organizationId, areaId, status: 'NOT_STARTED' } as const;
    return addSample(context, { ...changes, ...planned }, steps);
  }
  await moveSample(context, sample, steps, changes);
  return sample.id;
}
