import type { TypeOf } from '../../../contract/toolkit';
import type { enteredProduct } from '../../../contract/advice/project-edits';
import type { Queries } from '../../platform/db/database';
import { find } from '../../platform/db/rows';
import { projects, type projectProducts } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';
import type { ProjectRow } from './queries';

/** Locks a project. One that the client has signed off is a closed record. */
export async function editableProject(db: Queries, id: string): Promise<ProjectRow> {
  const project = await find(db, projects, id, { lock: true });
  if (project.status === 'ACCEPTED') throw new Refusal('wrong_status');
  return project;
}

export function productColumns(
  projectId: string,
  product: TypeOf<typeof enteredProduct>,
): Omit<typeof projectProducts.$inferInsert, 'position'> {
  const { uuid: id, name, doses: dose, type, activeIngredient, target } = product;
  return {
    id,
    projectId,
    name,
    dose,
    composition: type === 'Liquid' ? 'LIQUID' : 'SOLID',
    activeIngredient,
    target,
  };
}
