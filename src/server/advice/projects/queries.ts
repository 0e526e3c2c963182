import { eq, inArray } from 'drizzle-orm';
import type { CropZone, Project } from '../../../contract/advice/project';
import { round } from '../../../domain/numbers';
import { treatedSurface } from '../../../domain/pricing';
import { fullName } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { find, idsOf, only, type Row } from '../../platform/db/rows';
import {
  applications,
  areas,
  organizations,
  projectProducts,
  projects,
  projectZones,
  users,
} from '../../platform/db/schema';

export type ProjectRow = Row<typeof projects>;

export const FIRST_PROJECT_CODE = 'MG-000001';

export const ZONE = {
  _id: areas.id,
  cropZoneName: areas.name,
  cropZoneSize: areas.hectares,
  cropZoneCenter: areas.location,
};

export function presentZone(zone: CropZone): CropZone {
  return { ...zone, cropZoneSize: round(zone.cropZoneSize, 2) };
}

function presentProduct(
  row: Pick<
    Row<typeof applications>,
    'id' | 'dose' | 'composition' | 'activeIngredient' | 'target'
  > & { name: string },
): Project['products'][number] {
  return {
    ...row,
    uuid: row.id,
    doses: row.dose ?? 0,
    type: row.composition === 'LIQUID' ? 'Liquid' : 'Solid',
  };
}

function presentApplication(row: Row<typeof applications>): Project['applications'][number] {
  const product = presentProduct({ ...row, id: row.idInProject ?? row.id, name: row.product });
  return { ...product, _id: row.id, applicationDate: row.date, isPlan: row.isPlan };
}

export async function presentProjects(db: Queries, rows: ProjectRow[]): Promise<Project[]> {
  const ids = idsOf(rows);
  const people = await db
    .select({
      projectId: projects.id,
      address: organizations.address,
      responsible: { _id: users.id, name: users.name, lastName: users.lastName },
    })
    .from(projects)
    .innerJoin(organizations, eq(organizations.id, projects.organizationId))
    .leftJoin(users, eq(users.id, projects.responsibleId))
    .where(inArray(projects.id, ids));
  const zones = await db
    .select({ ...ZONE, projectId: projectZones.projectId, contrast: projectZones.contrast })
    .from(projectZones)
    .innerJoin(areas, eq(areas.id, projectZones.areaId))
    .where(inArray(projectZones.projectId, ids))
    .orderBy(areas.sortKey, areas.id);
  const products = await db
    .select()
    .from(projectProducts)
    .where(inArray(projectProducts.projectId, ids))
    .orderBy(projectProducts.position);
  const applied = await db
    .select()
    .from(applications)
    .where(inArray(applications.projectId, ids))
    .orderBy(applications.date, applications.idInProject);

  return rows.map((row) => {
    const own = <Child extends { projectId: string | null }>(children: Child[]): Child[] =>
      children.filter(({ projectId }) => projectId === row.id);
    const zonesOf = (side: 'main' | 'secondary'): CropZone[] =>
      own(zones)
        .filter(({ contrast }) => contrast === side)
        .map(presentZone);
    const { address, responsible } = only(own(people));
    return {
      ...row,
      _id: row.id,
      client: row.organizationId,
      projectName: row.name,
      isContrast: row.variant === 'CONTRAST',
      target: row.objective,
      city: address.city,
      assignedTo: responsible && { _id: responsible._id, name: fullName(responsible) },
      crops: [row.crop],
      mainContrast: { name: row.mainContrastName, cropZones: zonesOf('main') },
      secondaryContrast: { name: row.secondaryContrastName, cropZones: zonesOf('secondary') },
      size: treatedSurface(own(zones).map(({ cropZoneSize }) => cropZoneSize)),
      projectEndDate: row.endDate,
      products: own(products).map(presentProduct),
      applications: own(applied).map(presentApplication),
    };
  });
}

export async function projectReply(
  db: Queries,
  id: string,
): Promise<{ success: true; project: Project }> {
  return {
    success: true,
    project: only(await presentProjects(db, [await find(db, projects, id)])),
  };
}
