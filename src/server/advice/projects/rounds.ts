/** A project's baseline and rounds, as samples that fall due. */
import { and, count, eq, inArray, isNull, min, ne, sql } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/trials';
import { MAX_PLAN_DAYS } from '../../../domain/applications';
import { dayIn, daysBetween } from '../../../domain/dates';
import { isCompleted, plannedDays, type RoundPlan } from '../../../domain/projects';
import { sampleWords } from '../../../i18n/samples';
import { nextRevision } from '../../platform/db/revisions';
import { find, idsOf, lockRows, updateRow } from '../../platform/db/rows';
import { areas, projects, projectZones, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { planRound } from '../../sampling/samples/round-planning';
import { cancelPlanned, type SampleRow } from '../../sampling/samples/status';
import { editableProject } from './editable';
import { projectReply, type ProjectRow } from './queries';

/** Cancels the project's samples that have not been started, or only the `unwanted` among them. */
export async function cancelProjectRounds(
  context: Context,
  { id, metagenomicId: code }: ProjectRow,
  unwanted?: SampleRow[],
): Promise<void> {
  const t = await sampleWords.load(context.locale.language);
  const which = unwanted ? inArray(samples.id, idsOf(unwanted)) : eq(samples.projectId, id);
  await cancelPlanned(context, which, t('notPlanned', { code }));
}

/** Makes the planned samples match the plan and the zones. One that was started stays, and no past day gains one. */
export async function followPlan(
  context: Context,
  project: ProjectRow,
  plan: RoundPlan,
): Promise<void> {
  const { db, now, locale } = context;
  const { id: projectId, organizationId } = project;
  const zones = await db
    .select({ id: areas.id })
    .from(projectZones)
    .innerJoin(areas, eq(areas.id, projectZones.areaId))
    .where(and(eq(projectZones.projectId, projectId), isNull(areas.archivedAt)));
  const areaIds = idsOf(zones);
  const days = plannedDays(plan);
  const standing = and(eq(samples.projectId, projectId), ne(samples.status, 'CANCELLED'));
  const existing = await lockRows(db, samples, standing);
  const unwanted = existing.filter(
    ({ areaId, round }) => !areaIds.includes(areaId ?? '') || (round ?? 0) >= days.length,
  );
  await cancelProjectRounds(context, project, unwanted);

  for (const [round, dueDate] of days.entries()) {
    const own = existing.filter((sample) => sample.round === round);
    await db
      .update(samples)
      .set({ dueDate })
      .where(and(inArray(samples.id, idsOf(own)), eq(samples.status, 'NOT_STARTED')));
    if (dueDate < dayIn(now, locale.timeZone)) continue;
    const lacking = areaIds.filter((id) => !own.some(({ areaId }) => areaId === id));
    await planRound(context, { organizationId, projectId, round, dueDate }, lacking);
  }
}

export const planProjectRounds: Handler<typeof calls.planProjectRounds> = async (context) => {
  const { db, input, now, locale } = context;
  const { projectId, revision: base, ...roundPlan } = input;
  const project = await editableProject(db, projectId);
  if (isCompleted(project.status)) throw new Refusal('wrong_status');
  const { baselineDate } = roundPlan;
  if (daysBetween(dayIn(now, locale.timeZone), baselineDate) > MAX_PLAN_DAYS)
    throw Refusal.ofField('baselineDate', 'too_far_ahead');

  const start = project.samplingStartDate ?? dayIn(project.createdAt, 'UTC');
  const last = plannedDays(roundPlan).at(-1) ?? baselineDate;
  await updateRow(db, projects, projectId, {
    roundPlan,
    samplingStartDate: baselineDate < start ? baselineDate : project.samplingStartDate,
    endDate: project.endDate && project.endDate < last ? last : project.endDate,
    revision: nextRevision(project, base),
  });
  await followPlan(context, project, roundPlan);
  return projectReply(db, projectId);
};

export const listProjectRounds: Handler<typeof calls.listProjectRounds> = async ({ db, input }) => {
  const { id } = await find(db, projects, input.projectId);
  const rows = await db
    .select({
      round: samples.round,
      date: min(samples.dueDate),
      planned: count(),
      taken: count(sql`case when ${samples.status} <> 'REJECTED' then ${samples.takenAt} end`),
    })
    .from(samples)
    .where(and(eq(samples.projectId, id), ne(samples.status, 'CANCELLED')))
    .groupBy(samples.round)
    .orderBy(samples.round);
  return { rounds: rows.map((row) => ({ ...row, round: row.round ?? 0, date: row.date ?? '' })) };
};
