import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Application } from '../../../domain/applications';
import { groupBy } from '../../../domain/group';
import { newId } from '../../../domain/ids';
import type { LogSubject } from '../../../domain/logbook';
import type { Database, Queries } from '../../platform/db/database';
import { insertAll } from '../../platform/db/rows';
import {
  applicationAreas,
  applications,
  areas,
  logEntries,
  proposals,
} from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';

export async function placeApplication(
  unscoped: Database,
  applicationId: string,
  areaIds: readonly string[],
): Promise<void> {
  await unscoped.delete(applicationAreas).where(eq(applicationAreas.applicationId, applicationId));
  await insertAll(
    unscoped,
    applicationAreas,
    areaIds.map((areaId) => ({ applicationId, areaId })),
  );
}

/** The caller has loaded the areas, and what the application was entered in. */
export async function storeApplication(
  { unscoped, now }: Context,
  { id = newId(), ...columns }: typeof applications.$inferInsert,
  areaIds: readonly string[],
): Promise<void> {
  await unscoped.insert(applications).values({ ...columns, id, createdAt: now });
  await placeApplication(unscoped, id, areaIds);
}

export function appliedOn(areaIds: readonly string[]): SQL {
  const { applicationId, areaId } = applicationAreas;
  return sql`${applications.id} in (select ${applicationId} from ${applicationAreas}
    where ${inArray(areaId, areaIds)})`;
}

export const isDone = eq(applications.isPlan, false);

export type LoadedApplication = Application & { subject: LogSubject; areaNames: string[] };

/** Oldest first. */
export async function loadApplications(
  db: Queries,
  ...conditions: (SQL | undefined)[]
): Promise<LoadedApplication[]> {
  const rows = await db
    .select({
      row: applications,
      subject: logEntries.subject,
      description: logEntries.description,
      protocolId: proposals.protocolId,
    })
    .from(applications)
    .leftJoin(logEntries, eq(logEntries.id, applications.entryId))
    .leftJoin(proposals, eq(proposals.id, applications.proposalId))
    .where(and(...conditions))
    .orderBy(applications.date, applications.createdAt, applications.id);
  const ids = rows.map(({ row }) => row.id);
  const places = await db
    .select({ applicationId: applicationAreas.applicationId, id: areas.id, name: areas.name })
    .from(applicationAreas)
    .innerJoin(areas, eq(areas.id, applicationAreas.areaId))
    .where(sql`${applicationAreas.applicationId} = any(${sql.param(ids)})`)
    .orderBy(areas.sortKey, areas.id);
  const placesOf = groupBy(places, ({ applicationId }) => applicationId);

  return rows.map(({ row, subject, description, protocolId }) => {
    const { id, date, isPlan, product, dose, composition, projectId } = row;
    const own = placesOf.get(id) ?? [];
    return {
      ...{ _id: id, date, isPlan, product, dose, composition },
      subject: subject ?? 'Product application',
      description: description ?? '',
      areaIds: own.map((area) => area.id),
      areaNames: own.map(({ name }) => name),
      origin: projectId ? 'project' : protocolId ? 'protocol' : 'logbook',
      originId: projectId ?? protocolId ?? id,
    };
  });
}
