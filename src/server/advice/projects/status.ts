import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/project-edits';
import { can, type Ability } from '../../../domain/abilities';
import type { PROJECT_NEWS } from '../../../domain/notifications';
import { PROJECT_DELETERS, PROJECT_MOVES, type ProjectStatus } from '../../../domain/projects';
import { recordFarmEvent } from '../../accounts/audit/record';
import { retireCode } from '../../platform/db/numbering';
import { find, updateRow } from '../../platform/db/rows';
import { projects } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { involvedOrManagers, peopleWho, notifyAbout, withdrawNews, type Reader } from '../news';
import { freezeProject } from '../trials/freezing';
import { FIRST_PROJECT_CODE, projectReply, type ProjectRow } from './queries';
import { cancelProjectRounds } from './rounds';

type News = (typeof PROJECT_NEWS)[number];

const NEWS_OF: Partial<Record<ProjectStatus, News>> = {
  NEW: 'projectSentBack',
  IN_REVIEW: 'projectInReview',
  IN_PROGRESS: 'projectApproved',
  COMPLETED: 'projectCompleted',
  ACCEPTED: 'projectSignedOff',
};

/** Those whom the project now awaits. */
async function readersOf(context: Context, project: ProjectRow, kind: News): Promise<Reader[]> {
  const { organizationId, responsibleId, createdBy } = project;
  const holding = (ability: Ability): ReturnType<typeof peopleWho> =>
    peopleWho(context, ability, organizationId);
  if (kind === 'projectInReview') return (await holding('approveProjects')).staff;
  if (kind === 'projectCompleted') return (await holding('signOffProjects')).farm;
  const { staff } = await holding('manageProjects');
  if (kind === 'projectAssigned') return staff.filter(({ id }) => id === responsibleId);
  return involvedOrManagers(staff, ({ id }) => id === (responsibleId ?? createdBy));
}

export async function announceProject(
  context: Context,
  project: ProjectRow,
  kind: News,
): Promise<void> {
  const readers = await readersOf(context, project, kind);
  await notifyAbout(context, project, { kind, readers, path: `/proyect-detail/${project.id}` });
}

/** A step that a status does not have is a conflict. One that is somebody else's is forbidden. */
function requireStep({ caller }: Context, ability: Ability | undefined): void {
  if (!ability) throw new Refusal('wrong_status');
  if (!can(caller, ability)) throw new Refusal('forbidden');
}

export const moveProject: Handler<typeof calls.moveProject> = async (context) => {
  const { db, input } = context;
  const project = await find(db, projects, input.projectId, { lock: true });
  requireStep(context, PROJECT_MOVES[project.status][input.status]);
  await updateRow(db, projects, project.id, { status: input.status });
  if (input.status === 'COMPLETED') {
    await freezeProject(context.unscoped, project, context.now, context.locale.timeZone);
    await cancelProjectRounds(context, project);
  }
  const move = { subjectName: project.name, fromStatus: project.status, toStatus: input.status };
  await recordFarmEvent(context, 'project', project, 'status', move);
  const news = NEWS_OF[input.status];
  if (news) await announceProject(context, project, news);
  return projectReply(db, project.id);
};

export const deleteProject: Handler<typeof calls.deleteProject> = async (context) => {
  const { db, unscoped, input } = context;
  const project = await find(db, projects, input.projectId, { lock: true });
  requireStep(context, PROJECT_DELETERS[project.status]);
  await cancelProjectRounds(context, project);
  await db.delete(projects).where(eq(projects.id, project.id));
  await retireCode(unscoped, FIRST_PROJECT_CODE, project.metagenomicId);
  await withdrawNews(context, project.id);
  const named = { subjectName: project.name, reason: project.metagenomicId };
  await recordFarmEvent(context, 'project', project, 'deleted', named);
  return { success: true };
};
