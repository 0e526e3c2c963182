import { and, eq, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/project-edits';
import { MAX_PLAN_DAYS } from '../../../domain/applications';
import { dayIn, daysBetween } from '../../../domain/dates';
import { newId } from '../../../domain/ids';
import { placeApplication, storeApplication } from '../../farms/applications/records';
import type { Queries } from '../../platform/db/database';
import { only, updateRow } from '../../platform/db/rows';
import { applications, projectZones } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { editableProject, productColumns } from './editable';
import { projectReply } from './queries';

async function mainZonesOf(db: Queries, projectId: string): Promise<string[]> {
  const isMain = and(eq(projectZones.projectId, projectId), eq(projectZones.contrast, 'main'));
  return (await db.select().from(projectZones).where(isMain)).map(({ areaId }) => areaId);
}

const named = (projectId: string, uuid: string): SQL | undefined =>
  and(eq(applications.projectId, projectId), eq(applications.idInProject, uuid));

function daysAhead({ now, locale }: Context, date: string): number {
  return daysBetween(dayIn(now, locale.timeZone), date);
}

export const addApplication: Handler<typeof calls.addApplication> = async (context) => {
  const { db, input } = context;
  const { id: projectId, organizationId } = await editableProject(db, input.projectId);
  const ahead = daysAhead(context, input.applicationDate);
  if (ahead > MAX_PLAN_DAYS) throw Refusal.ofField('applicationDate', 'too_far_ahead');
  const { id: idInProject = newId(), name: product, ...columns } = productColumns(projectId, input);
  await storeApplication(
    context,
    {
      ...columns,
      organizationId,
      idInProject,
      product,
      date: input.applicationDate,
      isPlan: ahead > 0,
    },
    await mainZonesOf(db, projectId),
  );
  return projectReply(db, projectId);
};

export const confirmApplication: Handler<typeof calls.confirmApplication> = async (context) => {
  const { db, input } = context;
  const { id } = await editableProject(db, input.projectId);
  if (daysAhead(context, input.applicationDate) > 0)
    throw Refusal.ofField('applicationDate', 'in_future');
  const plan = only(await db.select().from(applications).where(named(id, input.uuid)));
  if (!plan.isPlan) throw new Refusal('wrong_status');
  await updateRow(db, applications, plan.id, { date: input.applicationDate, isPlan: false });
  return projectReply(db, id);
};

export const removeApplication: Handler<typeof calls.removeApplication> = async ({ db, input }) => {
  const { id } = await editableProject(db, input.projectId);
  only(await db.delete(applications).where(named(id, input.uuidToRemove)).returning());
  return projectReply(db, id);
};

/** A project's applications are on its main zones, so they follow when those are put right. */
export async function moveApplications(
  { db, unscoped }: Context,
  projectId: string,
): Promise<void> {
  const areaIds = await mainZonesOf(db, projectId);
  const own = await db.select().from(applications).where(eq(applications.projectId, projectId));
  for (const { id } of own) await placeApplication(unscoped, id, areaIds);
}
