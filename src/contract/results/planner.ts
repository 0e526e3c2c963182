import { AREA_STATUSES } from '../../domain/areas';
import { DUE_REASONS } from '../../domain/planner';
import { MAX_ASSIGNED_AT_ONCE } from '../farms/assignments';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  list,
  nullable,
  optional,
  point,
  shape,
  withRule,
  type TypeOf,
} from '../toolkit';

const named = shape({ _id: id, name: anyText });
const areaIds = list(id, { min: 1, max: MAX_ASSIGNED_AT_ONCE });

const planFields = {
  _id: id,
  assignedTo: nullable(id),
  plannedFor: nullable(day),
  status: choice(AREA_STATUSES),
};

const plannerArea = shape({
  ...planFields,
  previousStatus: nullable(choice(AREA_STATUSES)),
  /** Why it is inaccessible. */
  statusReason: anyText,
  name: anyText,
  clientId: id,
  client: anyText,
  location: nullable(point),
  hectares: anyNumber,
  reasons: list(choice(DUE_REASONS)),
  /** That of its earliest round. */
  dueDate: nullable(day),
  isDivided: flag,
  /** One, or its parts times the depths of its last visit. */
  bags: anyNumber,
  /** Its bags, less those that an open visit has taken or skipped. */
  kits: anyNumber,
});
export type PlannerArea = TypeOf<typeof plannerArea>;

const planner = shape({
  distributors: list(named),
  /** Null where there is no distributor yet. */
  distributorId: nullable(id),
  samplers: list(named),
  clients: list(named),
  /** Every area with a day in the week, or with a day and no sample yet. The filters leave them all in. */
  planned: list(plannerArea),
  /** The other areas that pass the filters, the earliest round first. At most 2,000. */
  due: list(plannerArea),
  dueTotal: anyNumber,
  /** Unused kits: the distributor's own, and those that were handed to each client. */
  kits: shape({ shared: anyNumber, held: list(shape({ clientId: id, count: anyNumber })) }),
});
export type Planner = TypeOf<typeof planner>;

export const getPlanner = defineCall({
  method: 'POST',
  path: 'planner/get',
  summary: "What is due across a distributor's clients, and who samples what in a week",
  access: 'assignAreas',
  effect: 'read',
  topics: ['areas', 'samples', 'results', 'parts', 'visits', 'kits', 'proposals', 'projects'],
  request: shape({
    /** Any day of the week. Without it, today. */
    week: optional(day),
    /** For an administrator. Without it, the first by name. */
    distributorId: optional(id),
    client: optional(id),
    /** `any` takes in the areas that are not due. */
    reason: optional(choice([...DUE_REASONS, 'any'])),
    /** Only these areas, whether they are due or not. */
    areaIds: optional(list(id, { max: MAX_ASSIGNED_AT_ONCE })),
  }),
  response: planner,
});

export const planAreas = defineCall({
  method: 'POST',
  path: 'planner/plan',
  summary:
    'Gives areas of any clients a sampler and a day, all or none. With neither, unplans them',
  access: 'assignAreas',
  effect: 'write',
  topics: ['areas'],
  request: withRule(
    shape({
      areaIds,
      userId: optional(id),
      day: optional(day),
      /** The areas as they were read. If one has changed since, none is planned. */
      base: optional(list(shape(planFields), { max: MAX_ASSIGNED_AT_ONCE })),
    }),
    (input) => ({
      userId: input.day && !input.userId ? 'required' : undefined,
      day: input.userId && !input.day ? 'required' : undefined,
    }),
  ),
  response: shape({ success: flag }),
});
