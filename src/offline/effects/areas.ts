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
import { areaFor, effect, type LocalRecords } from './effect';

async function add(
  records: LocalRecords,
  { _id = '', client, name }: { _id?: string; client: string; name: string },
  outline: Outline | undefined,
): Promise<object> {
  const area: Area = (await records.get('area', _id)) ?? {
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
  return { soilArea: records.put('area', area) };
}

/** A refused change leaves the area as the server has it, but still marks it. */
export async function changeArea(
  records: LocalRecords,
  id: string,
  item: Unsent,
  changes: (area: Area) => Partial<Area>,
): Promise<object> {
  const area = await areaFor(records, id, item);
  if (!area) return {};
  return { soilArea: records.put('area', item.refusal ? area : { ...area, ...changes(area) }) };
}

export const AREA_EFFECTS = [
  effect(createArea, (input, records) => add(records, input, drawOutline(input.polygon).outline)),
  effect(createPointArea, ({ location, ...input }, records) =>
    add(records, input, { polygon: [], location, areaSize: 0 }),
  ),
  effect(renameArea, ({ id, name }, records, item) =>
    changeArea(records, id, item, () => ({ name, cropZoneName: name })),
  ),
  effect(redrawArea, ({ id, polygons }, records, item) =>
    changeArea(records, id, item, (area) => {
      const { outline } = drawOutline(polygons);
      if (!outline) return {};
      const targetLocations = area.targetLocations.filter((target) => contains(outline, target));
      return { ...outline, geometry: null, targetLocations };
    }),
  ),
  effect(setAreaTargets, ({ id, targetLocations, draft = false }, records, item) =>
    changeArea(records, id, item, ({ status }) => ({
      targetLocations,
      status: statusWithPlan(status, draft),
    })),
  ),
  effect(setAreaAccess, ({ id, accessible, reason = '' }, records, item) =>
    changeArea(records, id, item, ({ status, samples }) => {
      if (!accessible) return { status: 'INACCESSIBLE', statusReason: reason };
      if (status !== 'INACCESSIBLE') return {};
      return { status: statusFromSamples(samples.map((taken) => taken.status)), statusReason: '' };
    }),
  ),
];
