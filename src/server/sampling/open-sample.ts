import { and, eq, isNull, lte, or, sql } from 'drizzle-orm';
import { readyToSample } from '../../domain/crop-cycles';
import { dayIn } from '../../domain/dates';
import { isOpen, lastRoundDay } from '../../domain/sample-status';
import { moveArea } from '../areas/status';
import { latestCycles } from '../crop-cycles/queries';
import type { Queries } from '../db/database';
import { find, only, type Row } from '../db/rows';
import { cropCycles, samples, type areas } from '../db/schema';
import { statement, type Slots } from '../db/statement';
import type { Context } from '../http/handler';
import { Refusal } from '../http/refusal';
import { moveSample, type SampleRow } from '../samples/status';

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

type NewSample = Pick<
  typeof samples.$inferInsert,
  'id' | 'organizationId' | 'areaId' | 'createdAt'
>;

const insertPlanned = statement((db, sample: Slots<NewSample>) =>
  db
    .insert(samples)
    .values({ ...sample, status: 'NOT_STARTED' })
    .returning(),
);

interface Opening {
  /** The sample to take up. Without it, a waiting one is taken up or a new one made. */
  chosen?: SampleRow;
  newId?: string;
  startedAt: Date;
  /** Where the caller has them already. */
  conditions?: Conditions;
}

/** Returns a sample in progress in an area that the caller has locked. */
export async function openSample(
  context: Context,
  area: AreaRow,
  { chosen, newId, startedAt, ...given }: Opening,
): Promise<SampleRow> {
  const { db, caller, now, locale } = context;
  const { id: areaId, organizationId } = area;
  const lastDay = lastRoundDay(dayIn(startedAt, locale.timeZone));
  let sample = chosen ?? (await selectWaiting(db, { areaId, userId: caller.userId, lastDay }))[0];
  if (sample?.status === 'IN_PROGRESS') return sample;

  const conditions = given.conditions ?? (await conditionsOf(db, area));
  sample ??= only(await insertPlanned(db, { id: newId, organizationId, areaId, createdAt: now }));
  await moveArea(context, area, 'IN_PROGRESS');
  return moveSample(context, sample, 'IN_PROGRESS', {
    ...conditions,
    samplerId: caller.userId,
    startedAt,
  });
}
