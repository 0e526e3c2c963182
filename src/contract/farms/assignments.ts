import { area } from './areas';
import {
  anyNumber,
  anyText,
  baseOf,
  day,
  defineCall,
  flag,
  id,
  instant,
  list,
  nullable,
  optional,
  shape,
  text,
  withRule,
} from '../toolkit';

export const MAX_ASSIGNED_AT_ONCE = 2000;

export const listSamplers = defineCall({
  method: 'POST',
  path: 'user/get-samplers',
  summary: "The samplers and coordinators to whom a client's areas can be assigned",
  access: 'assignAreas',
  effect: 'read',
  topics: ['clients'],
  request: shape({ client: id }),
  response: shape({ samplers: list(shape({ _id: id, name: anyText })) }),
});

export const assignAreas = defineCall({
  method: 'POST',
  path: 'soilAreas/assign',
  summary: "Gives some of a client's areas to a sampler to be sampled. Without `userId`, to nobody",
  access: 'assignAreas',
  effect: 'write',
  topics: ['areas'],
  request: shape({
    client: id,
    areaIds: list(id, { min: 1, max: MAX_ASSIGNED_AT_ONCE }),
    userId: optional(id),
    /** One of the areas, as it was read. */
    base: baseOf(area, ['_id', 'assignedTo']),
  }),
  response: shape({ success: flag }),
});

export const listAssignedAreas = defineCall({
  method: 'POST',
  path: 'soilAreas/get-assigned',
  summary: 'The areas that are assigned to the caller, by name, and the clients that they are of',
  access: 'fieldWork',
  effect: 'read',
  topics: ['areas'],
  request: shape({}),
  response: shape({
    soilAreas: list(area),
    clients: list(shape({ _id: id, companyName: anyText })),
    /** Each area's day, and the kits that it still takes. A phone's older copy has none. */
    plans: optional(
      list(
        shape({
          areaId: id,
          day: nullable(day),
          assignedAt: nullable(instant),
          isDivided: flag,
          kits: anyNumber,
        }),
      ),
    ),
  }),
});

export const setAreaAccess = defineCall({
  method: 'POST',
  path: 'soilAreas/set-access',
  summary: 'Marks an area as inaccessible, with a `reason`, or as accessible again',
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['areas'],
  request: withRule(shape({ id, accessible: flag, reason: optional(text(500)) }), (input) => ({
    reason: input.accessible || input.reason ? undefined : 'required',
  })),
  response: shape({ soilArea: area }),
});
