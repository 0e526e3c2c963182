import type { Unsent } from '../../client/persistence';
import {
  createPointArea,
  redrawArea,
  renameArea,
  setAreaTargets,
} from '../../contract/farms/area-changes';
import { createArea, type Area } from '../../contract/farms/areas';
import { setAreaAccess } from '../../contract/farms/assignments';
import { statusFromSamples, statusWithPlan } from '../../domain/area-status';
import { BRAND } from '../../domain/brand';
import { contains } from '../../domain/geometry/boundary';
import { drawOutline, type Outline } from '../../domain/geometry/outline';
import { areaFor, effect, type World } from './effect';

async function add(
  world: World,
  { _id = '', client, name }: { _id?: string; client: string; name: string },
  outline: Outline | undefined,
): Promise<object> {
  const area: Area = (await world.get('area', _id)) ?? {
    _id,
    name,
    client,
    organization: client,
    cropZoneName: name,
    status: 'NOT_STARTED',
    statusReason: '',
    areaType: BRAND,
    ...(outline ?? { polygon: [], location: null, areaSize: 0 }),
    geometry: null,
    targetLocations: [],
    landUse: null,
    irrigationSystem: null,
    cropCycles: [],
    samples: [],
    error: null,
    assignedTo: null,
    archived: false,
  };
  return { soilArea: world.put('area', area) };
}

/** A refused change leaves the area as the server has it, but still marks it. */
export async function changeArea(
  world: World,
  id: string,
  item: Unsent,
  changes: (area: Area) => Partial<Area>,
): Promise<object> {
  const area = await areaFor(world, id, item);
  if (!area) return {};
  return { soilArea: world.put('area', item.refusal ? area : { ...area, ...changes(area) }) };
}

export const AREA_EFFECTS = [
  effect(createArea, (input, world) => add(world, input, drawOutline(input.polygon).outline)),
  effect(createPointArea, ({ location, ...input }, world) =>
    add(world, input, { polygon: [], location, areaSize: 0 }),
  ),
  effect(renameArea, ({ id, name }, world, item) =>
    changeArea(world, id, item, () => ({ name, cropZoneName: name })),
  ),
  effect(redrawArea, ({ id, polygons }, world, item) =>
    changeArea(world, id, item, (area) => {
      const { outline } = drawOutline(polygons);
      if (!outline) return {};
      const targetLocations = area.targetLocations.filter((target) => contains(outline, target));
      return { ...outline, geometry: null, targetLocations };
    }),
  ),
  effect(setAreaTargets, ({ id, targetLocations, draft = false }, world, item) =>
    changeArea(world, id, item, ({ status }) => ({
      targetLocations,
      status: statusWithPlan(status, draft),
    })),
  ),
  effect(setAreaAccess, ({ id, accessible, reason = '' }, world, item) =>
    changeArea(world, id, item, ({ status, samples }) => {
      if (!accessible) return { status: 'INACCESSIBLE', statusReason: reason };
      if (status !== 'INACCESSIBLE') return {};
      return { status: statusFromSamples(samples.map((taken) => taken.status)), statusReason: '' };
    }),
  ),
];
