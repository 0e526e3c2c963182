import { createPointArea, setAreaTargets } from '../../../contract/farms/area-changes';
import { createArea, type Area } from '../../../contract/farms/areas';
import { assignAreas } from '../../../contract/farms/assignments';
import { saveCropCycle } from '../../../contract/farms/crop-cycles';
import { addDays } from '../../../domain/dates';
import { offset } from '../../../domain/geometry/point';
import type { DemoUser } from './accounts';
import { DEMO_FARMS, type DemoFarm } from './farms';
import { cornerPatch, layOutFields, zigzag } from './land';
import { writeLogbook } from './logbook';
import { nth, seededRandom } from './random';
import type { Stage } from './stage';

/** Each farm's areas, in the order of its `fields`. */
export type Territory = Map<string, Area[]>;

/** The farm of the demo's owner, which has some of everything. */
const SHOWCASE = 'mezquites';

const UNDER_COVER = ['strawberry', 'raspberry', 'blackberry', 'blueberry', 'tomato', 'cucumber'];

export function fieldWorkerOf({ distributor }: DemoFarm): DemoUser {
  if (distributor === 'bajio') return 'sampler';
  return distributor === 'altos' ? 'neighbour' : 'admin';
}

async function plant(
  stage: Stage,
  user: DemoUser,
  area: Area,
  crop: string,
  index: number,
): Promise<Area> {
  const isShowcase = area.client === stage.idOf(SHOWCASE);
  const hasPast = isShowcase && index < 4;
  const startDate = addDays(stage.now().toISOString().slice(0, 10), 4 + (index % 5) * 3);
  const lastCrop = nth(['corn', 'sorghum', 'fallow', 'wheat'], index);
  if (hasPast) {
    await stage.act(user, saveCropCycle, {
      area: area._id,
      landUse: 'cropLand',
      cropCycle: lastCrop,
      startDate: addDays(startDate, -200),
      endDate: addDays(startDate, -30),
      irrigation: 'wheeled',
      shadow: 'Open field',
    });
  }
  const { soilArea } = await stage.act(user, saveCropCycle, {
    area: area._id,
    landUse: 'cropLand',
    cropCycle: crop,
    startDate,
    endDate: addDays(startDate, 215 + (index % 4) * 20),
    irrigation: UNDER_COVER.includes(crop)
      ? 'drip'
      : nth(['drip', 'wheeled', 'microspray'] as const, index),
    shadow: UNDER_COVER.includes(crop) ? 'Macrotunnel' : 'Open field',
    cropCycleLast: lastCrop,
    agriculturalManagementPractices: index % 2 ? ['TILLAGE'] : ['CROP_ROTATION', 'COMPOST_APPLY'],
    detectedIssues: { alkalinity: index % 3 === 0, recurrentDiseases: index % 4 === 0 },
    successDefinition: 'An even stand and a better yield than last season.',
    ...(hasPast &&
      index % 2 === 0 && {
        issueDescription: 'Weak plants in the low corner, where water stands.',
        issueArea: cornerPatch(area.polygon),
      }),
  });
  return soilArea;
}

/** Planned points on two fields, three assigned ones, a plot that has only a location, and a season's logbook. */
async function furnish(stage: Stage, areas: Area[]): Promise<void> {
  const random = seededRandom(11);
  for (const { _id: id, polygon } of [nth(areas, 0), nth(areas, 9)])
    await stage.act('sampler', setAreaTargets, { id, targetLocations: zigzag(polygon, 8, random) });
  await stage.act('coordinator', assignAreas, {
    client: stage.idOf(SHOWCASE),
    areaIds: [0, 1, 9].map((index) => nth(areas, index)._id),
    userId: stage.idOf('sampler'),
  });
  await stage.act('sampler', createPointArea, {
    client: stage.idOf(SHOWCASE),
    name: 'Vivero',
    location: offset(nth(nth(areas, 9).polygon, 0), -130, -170),
  });
  await writeLogbook(stage, areas);
}

export async function drawFarm(stage: Stage, farm: DemoFarm): Promise<Area[]> {
  stage.travel(190);
  const user = fieldWorkerOf(farm);
  const rings = layOutFields(farm, stage.random);
  const areas: Area[] = [];
  for (const [index, [name, crop]] of farm.fields.entries()) {
    const outline = { client: stage.idOf(farm.key), name, polygon: nth(rings, index) };
    const { soilArea } = await stage.act(user, createArea, outline);
    areas.push(crop ? await plant(stage, user, soilArea, crop, index) : soilArea);
  }
  return areas;
}

/** The start of the season: every farm's fields are drawn and their crops recorded. */
export async function drawTerritory(stage: Stage): Promise<Territory> {
  const territory: Territory = new Map();
  for (const farm of DEMO_FARMS) {
    territory.set(farm.key, await drawFarm(stage, farm));
  }
  await furnish(stage, territory.get(SHOWCASE) ?? []);
  return territory;
}
