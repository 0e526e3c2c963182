import { MAX_DOSE } from '../../domain/per-land';
import {
  PRODUCT_NAME_MAX_LENGTH,
  PROJECT_STATUSES,
  PROJECT_TYPES,
  PROJECT_VARIANTS,
  variantsFor,
} from '../../domain/projects';
import { PHENOLOGICAL_STAGES } from '../../domain/samples';
import {
  accepting,
  baseRevision,
  choice,
  day,
  defineCall,
  flag,
  hasRepeats,
  id,
  list,
  name,
  notes,
  number,
  optional,
  shape,
  text,
  withRule,
  type FaultReason,
  type ObjectOf,
} from '../toolkit';
import { PRODUCT_TYPES, project } from './project';

const productFields = {
  uuid: optional(id),
  name: text(PRODUCT_NAME_MAX_LENGTH),
  doses: number(0.001, MAX_DOSE),
  type: choice(PRODUCT_TYPES),
  activeIngredient: name,
  target: name,
};
export const enteredProduct = shape(productFields);

/** An area by its id or, failing that, by its name. */
const zone = accepting(shape({ _id: optional(id), cropZoneName: optional(name) }), (value) =>
  typeof value === 'string' ? { _id: value } : value,
);

const designFields = {
  name,
  projectType: choice(PROJECT_TYPES),
  variant: choice(PROJECT_VARIANTS),
  description: notes,
  crop: name,
  phenologicalStage: optional(choice(PHENOLOGICAL_STAGES)),
  mainContrast: shape({ name, cropZones: list(zone, { min: 1, max: 200 }) }),
  secondaryContrast: optional(
    shape({ name: optional(name), cropZones: optional(list(zone, { max: 200 })) }),
  ),
  products: optional(list(enteredProduct, { max: 50 })),
};
export type Design = ObjectOf<typeof designFields>;

function designFaults(design: Design): Record<string, FaultReason | undefined> {
  const { projectType, variant, secondaryContrast: control, products = [] } = design;
  const faults: Record<string, FaultReason> = {};
  if (!variantsFor(projectType).includes(variant)) faults.variant = 'not_allowed';
  if (projectType !== 'PRODUCT_SETUP' && !design.phenologicalStage)
    faults.phenologicalStage = 'required';
  if (variant === 'CONTRAST' && !control?.name) faults['secondaryContrast.name'] = 'required';
  if (variant === 'CONTRAST' && !control?.cropZones?.length)
    faults['secondaryContrast.cropZones'] = 'too_few';
  if (hasRepeats(products.flatMap(({ uuid }) => uuid ?? []))) faults.products = 'repeated';
  return faults;
}

const writing = {
  method: 'PUT',
  access: 'manageProjects',
  effect: 'write',
  topics: ['projects', 'samples', 'logbook'],
  query: ['projectId', 'uuidToRemove'],
  response: shape({ success: flag, project }),
} as const;

export const createProject = defineCall({
  ...writing,
  method: 'POST',
  path: 'project/add',
  summary: 'Creates a NEW project. The server works out its size',
  request: withRule(shape({ ...designFields, _id: optional(id), client: id }), designFaults),
});

export const updateProject = defineCall({
  ...writing,
  path: 'project/update',
  summary:
    "Changes a project's design. Type, variant, crop, stage and zones are fixed once it is not NEW",
  request: withRule(
    shape({ ...designFields, projectId: id, client: optional(id), revision: baseRevision }),
    designFaults,
  ),
});

export const updateProjectDetails = defineCall({
  ...writing,
  path: 'project/update-details',
  summary: "Replaces a project's objective, country, responsible and dates",
  request: withRule(
    shape({
      projectId: id,
      revision: baseRevision,
      target: notes,
      country: optional(name),
      assignedTo: optional(id),
      commercialLaunchDate: optional(day),
      samplingStartDate: optional(day),
      projectEndDate: optional(day),
    }),
    ({ commercialLaunchDate = '', samplingStartDate = '', projectEndDate: end }) => ({
      projectEndDate:
        end && (end < commercialLaunchDate || end < samplingStartDate) ? 'before_start' : undefined,
    }),
  ),
});

export const describeFarm = defineCall({
  ...writing,
  path: 'project/add-farm-description',
  summary: "Replaces a project's description of the farm",
  request: shape({ projectId: id, farmDescription: notes, revision: baseRevision }),
});

export const addApplication = defineCall({
  ...writing,
  path: 'project/add-application',
  summary:
    "Records that a product was applied on the main side's zones. With a date in the future, it is a plan",
  request: shape({ ...productFields, projectId: id, applicationDate: day }),
});

export const confirmApplication = defineCall({
  ...writing,
  path: 'project/confirm-application',
  summary: 'Records that a planned application was done, and on which day',
  request: shape({ projectId: id, uuid: id, applicationDate: day }),
});

export const removeApplication = defineCall({
  ...writing,
  path: 'project/remove-application',
  summary: 'Removes an application',
  request: shape({ projectId: id, uuidToRemove: id }),
});

export const moveProject = defineCall({
  ...writing,
  access: 'viewProjects',
  path: 'project/change-status',
  summary: 'Moves a project on, or back to NEW. Managers approve it, and the client signs it off',
  request: shape({ projectId: id, status: choice(PROJECT_STATUSES) }),
});

export const deleteProject = defineCall({
  ...writing,
  method: 'POST',
  query: [],
  path: 'project/delete',
  summary: 'Deletes a project that is not signed off. Once it is approved, only a manager may',
  request: shape({ projectId: id }),
  response: shape({ success: flag }),
});
