import { and, eq, inArray, isNotNull, notInArray, or } from 'drizzle-orm';
import { sampleWords } from '../../../i18n/samples';
import type { AreaRow } from '../../farms/areas/queries';
import { updateRow } from '../../platform/db/rows';
import { projects, proposals, protocols, samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { cancelPlanned, type SampleRow } from './status';

type Round = Pick<SampleRow, 'proposalId' | 'projectId' | 'round' | 'dueDate'>;

export const NO_ROUND: Round = { proposalId: null, projectId: null, round: null, dueDate: null };

export function roundOf({ proposalId, projectId, round, dueDate }: Round): Round {
  return { proposalId, projectId, round, dueDate };
}

/** Hands a cancelled sample's round, which is still owed, to a new planned one. */
export async function planAgain({ db, now }: Context, sample: SampleRow): Promise<void> {
  const { organizationId, areaId, tracingStatus, crop } = sample;
  await updateRow(db, samples, sample.id, NO_ROUND);
  await db.insert(samples).values({
    ...{ organizationId, areaId, tracingStatus, crop },
    ...roundOf(sample),
    status: 'NOT_STARTED',
    createdAt: now,
  });
}

/** Nobody can sample an archived area, so its rounds must not go on falling due. */
export async function cancelRounds(context: Context, area: AreaRow): Promise<void> {
  const statusReason = (await sampleWords.load(context.locale.language))('areaArchived');
  await cancelPlanned(context, eq(samples.areaId, area.id), statusReason);
}

/** Plans again the rounds that were cancelled at the moment of archiving, if their treatment or project still runs. */
export async function restoreRounds(context: Context, { id, archivedAt }: AreaRow): Promise<void> {
  if (!archivedAt) return;
  const { db } = context;
  const running = db
    .select({ id: proposals.id })
    .from(proposals)
    .innerJoin(protocols, eq(protocols.id, proposals.protocolId))
    .where(eq(protocols.status, 'ACCEPTED'));
  const unfinished = db
    .select({ id: projects.id })
    .from(projects)
    .where(notInArray(projects.status, ['COMPLETED', 'ACCEPTED']));
  const cancelled = await db
    .select()
    .from(samples)
    .where(
      and(
        eq(samples.areaId, id),
        eq(samples.status, 'CANCELLED'),
        eq(samples.updatedAt, archivedAt),
        isNotNull(samples.dueDate),
        or(inArray(samples.proposalId, running), inArray(samples.projectId, unfinished)),
      ),
    );
  for (const sample of cancelled) await planAgain(context, sample);
}
