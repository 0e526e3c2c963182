import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { dayIn } from '../../../domain/dates';
import type { Database } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import { projectOutcomes, projects } from '../../platform/db/schema';
import { designOfProject, movedAt } from './designs';
import { standingOf } from './standing';

export async function frozenOutcome(
  unscoped: Database,
  projectId: string,
): Promise<Row<typeof projectOutcomes> | undefined> {
  return (
    await unscoped.select().from(projectOutcomes).where(eq(projectOutcomes.projectId, projectId))
  )[0];
}

export async function freezeProject(
  unscoped: Database,
  project: Row<typeof projects>,
  frozenAt: Date,
  timeZone: string,
): Promise<void> {
  const design = await designOfProject(unscoped, project);
  const day = dayIn(frozenAt, timeZone);
  const to = design.to && design.to < day ? design.to : day;
  const standing = await standingOf(unscoped, { ...design, to }, frozenAt, day);
  await unscoped
    .insert(projectOutcomes)
    .values({ projectId: project.id, frozenAt, standing })
    .onConflictDoNothing();
}

/**
 * Freezes the projects that an earlier release completed, as of that day. A migration cannot, because
 * the statistics are in the code.
 */
export async function freezeCompletedProjects(database: Database): Promise<void> {
  const frozen = database.select({ id: projectOutcomes.projectId }).from(projectOutcomes);
  const unfrozen = await database
    .select()
    .from(projects)
    .where(
      and(inArray(projects.status, ['COMPLETED', 'ACCEPTED']), notInArray(projects.id, frozen)),
    );
  for (const project of unfrozen) {
    const completedAt = await movedAt(database, project, 'COMPLETED');
    await freezeProject(database, project, completedAt ?? new Date(), 'UTC');
  }
}
