import { and, eq, isNotNull, notExists } from 'drizzle-orm';
import { dayIn, type CalendarDate } from '../../../domain/dates';
import { analysisOfRound, samplingRounds } from '../../../domain/proposals';
import { latestCycles } from '../../farms/crop-cycles/queries';
import { insertAll, type Row } from '../../platform/db/rows';
import { proposalAreas, proposals, protocols, samples, type areas } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

interface Round {
  organizationId: string;
  round: number;
  dueDate: CalendarDate;
  proposalId?: string;
  projectId?: string;
}

/** Plans one round's sample in each of these areas. The first round is the initial analysis. */
export async function planRound(
  { db, now }: Context,
  round: Round,
  areaIds: string[],
): Promise<void> {
  const cycles = await latestCycles(db, areaIds);
  const planned = areaIds.map((areaId): typeof samples.$inferInsert => ({
    ...round,
    areaId,
    status: 'NOT_STARTED',
    tracingStatus: analysisOfRound(round.round),
    crop: cycles.find((cycle) => cycle.areaId === areaId)?.crop ?? '',
    createdAt: now,
    updatedAt: now,
  }));
  await insertAll(db, samples, planned);
}

/** Plans an accepted treatment's samples in these areas, counting from the day of its acceptance. */
export async function planRounds(
  context: Context,
  treatment: Pick<Row<typeof proposals>, 'id' | 'months' | 'acceptedAt'>,
  organizationId: string,
  areaIds: string[],
): Promise<void> {
  const start = dayIn(treatment.acceptedAt ?? context.now, context.locale.timeZone);
  for (const { round, dueDate } of samplingRounds(start, treatment.months))
    await planRound(context, { organizationId, proposalId: treatment.id, round, dueDate }, areaIds);
}

/** Plans the rounds of running treatments that charge for an area and have no sample in it. */
export async function planMissingRounds(context: Context, area: Row<typeof areas>): Promise<void> {
  // Unscoped, because an embed that may restore an area need not see its proposals.
  const { unscoped } = context;
  const planned = and(eq(samples.proposalId, proposals.id), eq(samples.areaId, area.id));
  const owed = await unscoped
    .select({ id: proposals.id, months: proposals.months, acceptedAt: proposals.acceptedAt })
    .from(proposalAreas)
    .innerJoin(proposals, eq(proposals.id, proposalAreas.proposalId))
    .innerJoin(protocols, eq(protocols.id, proposals.protocolId))
    .where(
      and(
        eq(proposalAreas.areaId, area.id),
        eq(protocols.status, 'ACCEPTED'),
        isNotNull(proposals.acceptedAt),
        notExists(unscoped.select().from(samples).where(planned)),
      ),
    );
  for (const treatment of owed)
    await planRounds(context, treatment, area.organizationId, [area.id]);
}
