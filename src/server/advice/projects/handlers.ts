import { and, desc, eq } from 'drizzle-orm';
import { PAGE_SIZE } from '../../../contract/toolkit';
import type * as calls from '../../../contract/advice/projects';
import { areasInUse } from '../../farms/areas/queries';
import { countOf, find } from '../../platform/db/rows';
import { paged } from '../../platform/db/paging';
import { containing } from '../../platform/db/search';
import { areas, organizations, projects } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { presentProjects, presentZone, projectReply, ZONE } from './queries';

export const listProjects: Handler<typeof calls.listProjects> = async ({ db, input }) => {
  await find(db, organizations, input.clientId);
  const where = and(
    eq(projects.organizationId, input.clientId),
    containing(projects.search, input.search),
  );
  const query = db.select().from(projects).where(where).orderBy(desc(projects.metagenomicId));
  return {
    projects: await presentProjects(db, await paged(query, Math.max((input.page ?? 1) - 1, 0))),
    pages: Math.ceil((await countOf(db, projects, where)) / PAGE_SIZE),
  };
};

export const getProject: Handler<typeof calls.getProject> = ({ db, input }) =>
  projectReply(db, input.projectId);

export const searchCropZones: Handler<typeof calls.searchCropZones> = async ({ db, input }) => {
  await find(db, organizations, input.clientId);
  const query = db
    .select(ZONE)
    .from(areas)
    .where(areasInUse(input.clientId, input.search))
    .orderBy(areas.sortKey, areas.id);
  return { cropZones: (await paged(query, input.page)).map(presentZone) };
};
