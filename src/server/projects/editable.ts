import type { TypeOf } from '../../contract/kit';
import type { enteredProduct } from '../../contract/project-edits';
import type { Queries } from '../db/database';
import { find } from '../db/rows';
import { projects, type projectProducts } from '../db/schema';
import { Refusal } from '../http/refusal';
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
