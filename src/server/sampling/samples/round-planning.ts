import { and, eq, isNotNull, notExists } from 'drizzle-orm';
import { dayIn } from '../../../domain/dates';
import { samplingRounds } from '../../../domain/proposals';
import { latestCycles } from '../../farms/crop-cycles/queries';
import { insertAll, type Row } from '../../platform/db/rows';
import { proposalAreas, proposals, protocols, samples, type areas } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

/** Plans an accepted treatment's samples in these areas, counting from the day of its acceptance. */
export async function planRounds(
  { db, now, locale }: Context,
  treatment: Pick<Row<typeof proposals>, 'id' | 'months' | 'acceptedAt'>,
  organizationId: string,
  areaIds: string[],
): Promise<void> {
  const cycles = await latestCycles(db, areaIds);
  const start = dayIn(treatment.acceptedAt ?? now, locale.timeZone);
  for (const { type, ...round } of samplingRounds(start, treatment.months)) {
    const planned = areaIds.map((areaId) => ({
      ...round,
      organizationId,
      areaId,
      proposalId: treatment.id,
      status: 'NOT_STARTED' as const,
      tracingStatus: type,
      crop: cycles.find((cycle) => cycle.areaId === areaId)?.crop ?? '',
      createdAt: now,
      updatedAt: now,
    }));
    await insertAll(db, samples, planned);
  }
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
