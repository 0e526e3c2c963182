import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/project-edits';
import { sideOf } from '../../../domain/roles';
import { fold } from '../../../domain/text';
import { recordFarmEvent } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { nextCode } from '../../platform/db/numbering';
import { nextRevision } from '../../platform/db/revisions';
import { find, insertAll, insertRow, updateRow } from '../../platform/db/rows';
import { organizations, projectProducts, projects, projectZones } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { moveApplications } from './applications';
import { editableProject, productColumns } from './editable';
import { FIRST_PROJECT_CODE, projectReply, type ProjectRow } from './queries';
import { followPlan } from './rounds';
import { resolveZones, sameZones, type ZoneLink } from './zones';

/** What a trial's results depend on. Only a NEW project may change them, or its zones. */
const FIXED = ['type', 'variant', 'crop', 'phenologicalStage'] as const;

type Columns = Pick<
  ProjectRow,
  | (typeof FIXED)[number]
  | 'name'
  | 'search'
  | 'description'
  | 'mainContrastName'
  | 'secondaryContrastName'
>;

function columnsOf(design: calls.Design, metagenomicId: string): Columns {
  const { name, projectType: type, variant, crop, description = '' } = design;
  return {
    name,
    type,
    variant,
    crop,
    description,
    search: fold(`${name} ${metagenomicId}`),
    phenologicalStage: type === 'PRODUCT_SETUP' ? null : (design.phenologicalStage ?? null),
    mainContrastName: design.mainContrast.name,
    secondaryContrastName: variant === 'CONTRAST' ? (design.secondaryContrast?.name ?? '') : '',
  };
}

async function writeParts(
  db: Queries,
  projectId: string,
  design: calls.Design,
  zones: ZoneLink[],
): Promise<void> {
  const products = design.projectType === 'PRODUCT_SETUP' ? (design.products ?? []) : [];
  await db.delete(projectZones).where(eq(projectZones.projectId, projectId));
  await db.delete(projectProducts).where(eq(projectProducts.projectId, projectId));
  await insertAll(
    db,
    projectZones,
    zones.map((zone) => ({ ...zone, projectId })),
  );
  await insertAll(
    db,
    projectProducts,
    products.map((product, position) => ({ ...productColumns(projectId, product), position })),
  );
}

export const createProject: Handler<typeof calls.createProject> = async (context) => {
  const { db, unscoped, caller, input, now } = context;
  const { id: organizationId } = await find(db, organizations, input.client);
  const zones = await resolveZones(db, organizationId, input);
  const metagenomicId = await nextCode(unscoped, projects.metagenomicId, FIRST_PROJECT_CODE);
  const { id } = await insertRow(db, projects, {
    ...columnsOf(input, metagenomicId),
    id: input._id,
    organizationId,
    metagenomicId,
    status: 'NEW',
    responsibleId: sideOf(caller.role) === 'distributor' ? caller.userId : null,
    createdBy: caller.userId,
    createdAt: now,
  });
  await writeParts(db, id, input, zones);
  await recordFarmEvent(context, 'project', { id, organizationId }, 'created');
  return projectReply(db, id);
};

export const updateProject: Handler<typeof calls.updateProject> = async (context) => {
  const { db, input } = context;
  const project = await editableProject(db, input.projectId);
  if (input.client && input.client !== project.organizationId) throw new Refusal('not_found');
  const revision = nextRevision(project, input.revision);
  const columns = columnsOf(input, project.metagenomicId);
  const zones = await resolveZones(db, project.organizationId, input);

  if (project.status !== 'NEW') {
    const current = await db
      .select()
      .from(projectZones)
      .where(eq(projectZones.projectId, project.id));
    if (FIXED.some((key) => columns[key] !== project[key]) || !sameZones(zones, current))
      throw new Refusal('wrong_status');
  }
  await updateRow(db, projects, project.id, { ...columns, revision });
  await writeParts(db, project.id, input, zones);
  if (project.status === 'NEW') {
    await moveApplications(context, project.id);
    if (project.roundPlan) await followPlan(context, project, project.roundPlan);
  }
  return projectReply(db, project.id);
};
