import type { Unsent } from '../../client/persistence';
import {
  createPointArea,
  redrawArea,
  renameArea,
  setAreaTargets,
} from '../../contract/farms/area-changes';
import { createArea, type Area } from '../../contract/farms/areas';
import { setAreaAccess } from '../../contract/farms/assignments';
import { movedTo, resumedStatus, statusWithPlan } from '../../domain/area-status';
import { BRAND } from '../../domain/brand';
import { contains } from '../../domain/geometry/boundary';
import { measureOutline, type WholeOutline } from '../../domain/geometry/given-outline';
import { sampleStatusesOf } from '../sampled-area';
import { areaFor, effect, type LocalRecords } from './effect';

async function add(
  records: LocalRecords,
  { _id = '', client, name }: { _id?: string; client: string; name: string },
  outline: WholeOutline | undefined,
): Promise<object> {
  const area: Area = (await records.get('area', _id)) ?? {
    _id,
    name,
    client,
    organization: client,
    cropZoneName: name,
    status: 'NOT_STARTED',
    statusReason: '',
    previousStatus: null,
    areaType: BRAND,
    ...(outline ?? { polygon: [], geometry: null, location: null, areaSize: 0 }),
    outlineVersion: null,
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
  effect(createArea, (input, records) => add(records, input, measureOutline(input).outline)),
  effect(createPointArea, ({ location, ...input }, records) =>
    add(records, input, { polygon: [], geometry: null, location, areaSize: 0 }),
  ),
  effect(renameArea, ({ id, name }, records, item) =>
    changeArea(records, id, item, () => ({ name, cropZoneName: name })),
  ),
  effect(redrawArea, ({ id, polygons, geometry, outlineVersion = null }, records, item) =>
    changeArea(records, id, item, (area) => {
      const { outline } = measureOutline({ polygon: polygons, geometry });
      if (!outline) return {};
      const targetLocations = area.targetLocations.filter((target) => contains(outline, target));
      return { ...outline, outlineVersion, targetLocations };
    }),
  ),
  effect(setAreaTargets, ({ id, targetLocations, draft = false }, records, item) =>
    changeArea(records, id, item, (area) => ({
      targetLocations,
      ...movedTo(area, statusWithPlan(area, draft, sampleStatusesOf(area))),
    })),
  ),
  effect(setAreaAccess, ({ id, accessible, reason = '' }, records, item) =>
    changeArea(records, id, item, (area) => {
      if (!accessible) return { ...movedTo(area, 'INACCESSIBLE'), statusReason: reason };
      if (area.status !== 'INACCESSIBLE') return {};
      return { ...movedTo(area, resumedStatus(area, sampleStatusesOf(area))), statusReason: '' };
    }),
  ),
];
