import { createArea, type Area } from '../../contract/areas';
import { saveCropCycle } from '../../contract/crop-cycles';
import { addDays } from '../../domain/dates';
import type { DemoUser } from './accounts';
import { DEMO_FARMS, type DemoFarm } from './farms';
import { layOutFields } from './land';
import { nth } from './random';
import type { Stage } from './stage';

/** Each farm's areas, in the order of its `fields`. */
export type Territory = Map<string, Area[]>;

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
  const startDate = addDays(stage.now().toISOString().slice(0, 10), 4 + (index % 5) * 3);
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
    cropCycleLast: nth(['corn', 'sorghum', 'fallow', 'wheat'], index),
    agriculturalManagementPractices: index % 2 ? ['TILLAGE'] : ['CROP_ROTATION', 'COMPOST_APPLY'],
    detectedIssues: { alkalinity: index % 3 === 0, recurrentDiseases: index % 4 === 0 },
    successDefinition: 'An even stand and a better yield than last season.',
  });
  return soilArea;
}

/** The start of the season: every farm's fields are drawn and their crops recorded. */
export async function drawTerritory(stage: Stage): Promise<Territory> {
  const territory: Territory = new Map();
  for (const farm of DEMO_FARMS) {
    stage.travel(190);
    const user = fieldWorkerOf(farm);
    const rings = layOutFields(farm, stage.random);
    const areas: Area[] = [];
    for (const [index, [name, crop]] of farm.fields.entries()) {
      const outline = { client: stage.idOf(farm.key), name, polygon: nth(rings, index) };
      const { soilArea } = await stage.act(user, createArea, outline);
      areas.push(crop ? await plant(stage, user, soilArea, crop, index) : soilArea);
    }
    territory.set(farm.key, areas);
  }
  return territory;
}
