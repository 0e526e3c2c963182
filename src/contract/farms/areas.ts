import { AREA_STATUSES } from '../../domain/areas';
import { IRRIGATIONS } from '../../domain/crop-cycles';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { cropCycle } from './crop-cycle';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  drawnPoints,
  flag,
  givenMultiPolygon,
  id,
  list,
  name,
  nullable,
  optional,
  page,
  search,
  shape,
  withRule,
  type TypeOf,
} from '../toolkit';
import { placeFields } from './place';

export const MAP_PAGE_SIZE = 500;

export const area = shape({
  ...placeFields,
  irrigationSystem: nullable(choice(IRRIGATIONS)),
  /** Oldest first. A list of areas carries only the latest of each area's cycles and samples. */
  cropCycles: list(cropCycle),
  samples: list(shape({ _id: id, status: choice(SAMPLE_STATUSES) })),
  organization: id,
  client: id,
  cropZoneName: anyText,
  error: nullable(anyNumber),
  /** Why it is inaccessible. */
  statusReason: anyText,
  /** The status that it goes back to from LAYOUT, IN_PROGRESS or INACCESSIBLE. */
  previousStatus: nullable(choice(AREA_STATUSES)),
  /** Changes with each redraw. Null before the first. */
  outlineVersion: nullable(anyText),
  /** The user who is to sample it. */
  assignedTo: nullable(id),
  archived: flag,
});
export type Area = TypeOf<typeof area>;

const listing = {
  access: 'viewFarm',
  effect: 'read',
  topics: ['areas'],
  response: shape({ soilAreas: list(area) }),
} as const;

export const listAreasForMap = defineCall({
  ...listing,
  method: 'POST',
  path: 'soilAreas/get-areas-by-client-pwa-paged',
  summary: "An organisation's areas, 500 a page from page 0, with each one's latest crop cycle",
  request: shape({
    organizationId: id,
    page,
    /** Gives every crop cycle, not only the latest. */
    withHistory: optional(flag),
  }),
});

export const searchAreas = defineCall({
  ...listing,
  method: 'POST',
  path: 'soilAreas/get-areas-by-client-pwa-filtered',
  summary: "An organisation's areas by name, from page 0. With `archived`, the archived ones",
  request: shape({ organizationId: id, page, name: search, archived: optional(flag) }),
});

export const listAllAreas = defineCall({
  ...listing,
  method: 'POST',
  path: 'soilAreas/get-areas-by-client',
  summary: "All of an organisation's areas at once",
  request: shape({ organizationId: id }),
});

export const listAreasByCrop = defineCall({
  ...listing,
  method: 'GET',
  path: 'soilAreas/get-area-client/{client}/{crop}/{data}',
  summary: 'Areas now under a crop (or several, with commas) whose name has `data`. `all` is any',
  request: shape({ client: id, crop: name, data: name }),
});

export const getArea = defineCall({
  method: 'GET',
  path: 'soilAreas/{id}',
  summary: 'One area with all its crop cycles and samples',
  access: 'viewFarm',
  effect: 'read',
  topics: ['areas'],
  request: shape({ id }),
  response: shape({ soilArea: area }),
});

export const createArea = defineCall({
  method: 'POST',
  path: 'soilAreas/create-area',
  summary: 'Creates an area from an outline. The server works out its size and centre',
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['areas'],
  request: withRule(
    shape({
      _id: optional(id),
      client: id,
      name,
      polygon: optional(drawnPoints),
      /** In place of `polygon`, for an outline with holes or several parts. */
      geometry: optional(givenMultiPolygon),
    }),
    ({ polygon, geometry }) => ({ polygon: polygon || geometry ? undefined : 'required' }),
  ),
  response: shape({ soilArea: area }),
});
