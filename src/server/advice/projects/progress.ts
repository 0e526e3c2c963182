import { and, eq, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/project-edits';
import type { listProjectStaff as staffCall } from '../../../contract/advice/projects';
import { fullName } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { nextRevision } from '../../platform/db/revisions';
import { distributorOfFarm } from '../../platform/db/farms';
import { find, only, updateRow } from '../../platform/db/rows';
import { projects, users } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { editableProject } from './editable';
import { projectReply, type ProjectRow } from './queries';
import { announceProject } from './status';

async function staffFor(
  db: Queries,
  project: ProjectRow,
): Promise<{ _id: string; name: string }[]> {
  const distributorId = await distributorOfFarm(db, project.organizationId);
  const staff = await db
    .select()
    .from(users)
    .where(and(eq(users.distributorId, distributorId), isNull(users.deactivatedAt)))
    .orderBy(users.name, users.lastName, users.id);
  return staff.map((user) => ({ _id: user.id, name: fullName(user) }));
}

export const listProjectStaff: Handler<typeof staffCall> = async ({ db, input }) => ({
  staff: await staffFor(db, await find(db, projects, input.projectId)),
});

export const updateProjectDetails: Handler<typeof calls.updateProjectDetails> = async (context) => {
  const { db, input } = context;
  const project = await editableProject(db, input.projectId);
  const {
    assignedTo: responsibleId = null,
    commercialLaunchDate = null,
    samplingStartDate = null,
    projectEndDate: endDate = null,
  } = input;
  if (responsibleId && responsibleId !== project.responsibleId) {
    only((await staffFor(db, project)).filter(({ _id }) => _id === responsibleId));
    await announceProject(context, { ...project, responsibleId }, 'projectAssigned');
  }
  const texts = { objective: input.target ?? '', country: input.country ?? '' };
  await updateRow(db, projects, project.id, {
    ...texts,
    responsibleId,
    commercialLaunchDate,
    samplingStartDate,
    endDate,
    revision: nextRevision(project, input.revision),
  });
  return projectReply(db, project.id);
};

export const describeFarm: Handler<typeof calls.describeFarm> = async ({ db, input }) => {
  const project = await editableProject(db, input.projectId);
  const changes = {
    farmDescription: input.farmDescription ?? '',
    revision: nextRevision(project, input.revision),
  };
  await updateRow(db, projects, project.id, changes);
  return projectReply(db, project.id);
};
