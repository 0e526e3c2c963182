import { area } from './areas';
import {
  accepting,
  baseOf,
  defineCall,
  drawnPoints,
  flag,
  givenMultiPolygon,
  id,
  isRecord,
  list,
  name,
  optional,
  point,
  shape,
  text,
  withRule,
} from '../toolkit';

const MAX_TARGETS = 500;

const change = {
  method: 'POST',
  access: 'fieldWork',
  effect: 'write',
  topics: ['areas'],
  response: shape({ soilArea: area }),
} as const;

export const createPointArea = defineCall({
  ...change,
  path: 'soilAreas/create-point-area',
  summary: 'Creates an area that has only a location. It stands for a circle of 100 m',
  queueable: true,
  request: shape({ _id: optional(id), client: id, name, location: point }),
});

export const renameArea = defineCall({
  ...change,
  path: 'soilAreas/rename',
  summary: 'Renames an area',
  queueable: true,
  topics: ['areas', 'logbook', 'samples', 'results'],
  request: shape({ id, name, base: baseOf(area, ['name']) }),
});

const newOutline = withRule(
  shape({
    id,
    polygons: optional(drawnPoints),
    /** In place of `polygons`, for an outline with holes or several parts. */
    geometry: optional(givenMultiPolygon),
    /** The new outline's version, so that a later redraw can build on it before this one is sent. */
    outlineVersion: optional(text(64)),
    /** With it, the redraw is refused if the outline has changed, or if it drops a point that is not listed. */
    base: baseOf(area, ['outlineVersion', 'targetLocations']),
  }),
  ({ polygons, geometry }) => ({ polygons: polygons || geometry ? undefined : 'required' }),
);

export const redrawArea = defineCall({
  ...change,
  path: 'soilAreas/redraw',
  summary: "Replaces an area's outline. Its samples keep the one that they were taken under",
  queueable: true,
  topics: ['areas', 'parts'],
  request: accepting(newOutline, (body) =>
    isRecord(body) ? { polygons: body.polygon, ...body } : body,
  ),
});

export const setAreaTargets = defineCall({
  ...change,
  path: 'soilAreas/set-targets',
  summary: 'Replaces the points at which an area is to be sampled. All must lie inside it',
  queueable: true,
  request: shape({
    id,
    targetLocations: list(point, { max: MAX_TARGETS }),
    /** The plan is not ready to be walked, and the area shows as LAYOUT until it is. */
    draft: optional(flag),
    base: baseOf(area, ['targetLocations']),
  }),
});

export const archiveArea = defineCall({
  ...change,
  path: 'soilAreas/archive',
  summary:
    'Takes an area off maps and lists and cancels its planned rounds. `archived: false` restores both',
  request: shape({ id, archived: optional(flag) }),
});

export const deleteArea = defineCall({
  ...change,
  path: 'soilAreas/delete',
  summary:
    'Deletes an area that has no parts, and that no sample, proposal or project uses. Its logbook entries stay',
  topics: ['areas', 'logbook'],
  codes: { done: 0, refused: { area_has_samples: 1 } },
  request: shape({ id }),
  response: shape({}),
});
