/**
 * How a trial stands. It is worked out unscoped, once the caller has been seen to have the project or
 * the protocol, so that the figures are the same for every reader.
 */
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { addDays, type CalendarDate } from '../../../domain/dates';
import { concernsOf, type Progress } from '../../../domain/trials/concerns';
import { figuresOf } from '../../../domain/trials/figures';
import { LEAD_DAYS } from '../../../domain/trials/model';
import { slotsOf, treatmentDay } from '../../../domain/trials/schedule';
import type { Standing } from '../../../domain/trials/standing';
import type { Yields } from '../../../domain/trials/worth';
import { perHectare, yieldsOf } from '../../../domain/trials/yields';
import { appliedOn, loadApplications } from '../../farms/applications/records';
import { allCycles } from '../../farms/crop-cycles/queries';
import type { Database } from '../../platform/db/database';
import { applications, areas, samples } from '../../platform/db/schema';
import { dayAtField, isWithin } from './days';
import type { Design } from './designs';
import { observationsOf } from './observations';

const idsOf = ({ zones }: Pick<Design, 'zones'>): string[] => zones.map(({ _id }) => _id);

async function samplesOf(
  unscoped: Database,
  design: Design,
): Promise<Pick<Progress, 'waiting' | 'planned'>> {
  const day = dayAtField(samples.takenAt);
  const waiting = await unscoped
    .select({ zone: areas.id, day })
    .from(samples)
    .innerJoin(areas, eq(areas.id, samples.areaId))
    .where(
      and(
        inArray(samples.areaId, idsOf(design)),
        inArray(samples.status, ['VALIDATED', 'SENT', 'RECEIVED', 'MEASURING']),
        isWithin(day, design),
      ),
    );
  const owed = await unscoped
    .select({ zone: samples.areaId, day: samples.dueDate })
    .from(samples)
    .where(
      and(design.ownRounds, inArray(samples.status, ['NOT_STARTED', 'IN_PROGRESS', 'REJECTED'])),
    );
  return { waiting, planned: owed.flatMap(({ zone, day }) => (zone && day ? { zone, day } : [])) };
}

export async function yieldsOfTrial(
  unscoped: Database,
  { crops }: Design,
  trial: Pick<Standing, 'zones' | 'from' | 'to' | 'firstApplication'>,
  today: CalendarDate,
): Promise<Yields | null> {
  const cycles = await allCycles(unscoped, idsOf(trial));
  const harvests = cycles.map(
    ({ areaId, crop, plantDate, harvestDate, tonnageYield, yieldUnit }) => ({
      ...{ zone: areaId, crop, plantDate, harvestDate },
      yield: perHectare(tonnageYield, yieldUnit),
    }),
  );
  const from = trial.firstApplication ?? addDays(trial.from, LEAD_DAYS);
  return yieldsOf(trial.zones, harvests, { crops, from, to: trial.to ?? today, today });
}

export async function standingOf(
  unscoped: Database,
  design: Design,
  asOf: Date,
  today: CalendarDate,
): Promise<Standing> {
  const { zones, from, to } = design;
  const inTrial = and(appliedOn(idsOf(design)), isWithin(sql`${applications.date}`, design));
  const entered = await loadApplications(unscoped, or(design.ownApplications, inTrial));
  const known = entered.filter(({ isPlan, date }) => isPlan || date <= addDays(today, 1));
  const done = known.filter(({ isPlan }) => !isPlan);
  const treated = new Set(zones.filter(({ side }) => side === 'main').map(({ _id }) => _id));
  const observations = await observationsOf(unscoped, design, asOf);
  const { waiting, planned } = await samplesOf(unscoped, design);
  const firstApplication = treatmentDay(
    known.filter(({ areaIds }) => areaIds.some((id) => treated.has(id))),
    {
      start: addDays(from, LEAD_DAYS),
      sampled: [...observations, ...waiting].map(({ day }) => day),
      isOwn: ({ originId }) => originId === design.id,
    },
  );

  const trial = { zones, firstApplication, observations };
  const slots = slotsOf(trial);
  const progress = { today, waiting, planned, treated: done.flatMap(({ areaIds }) => areaIds) };
  return {
    ...{ zones, from, to, firstApplication },
    ...figuresOf(trial, slots),
    observations: slots.flatMap(({ observations }) => observations),
    concerns: concernsOf(trial, slots, progress),
    applications: entered.map(({ subject, areaNames, ...application }) => application),
    waiting: waiting.length,
    yields: await yieldsOfTrial(unscoped, design, { zones, from, to, firstApplication }, today),
  };
}
