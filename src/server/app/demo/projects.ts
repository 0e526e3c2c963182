import {
  addApplication,
  createProject,
  describeFarm,
  moveProject,
  updateProjectDetails,
} from '../../../contract/advice/project-edits';
import { addDays } from '../../../domain/dates';
import { nth } from './random';
import type { Stage } from './stage';
import type { Territory } from './territory';

export const PRODUCT = {
  name: 'Tricho 12',
  doses: 2,
  type: 'Liquid',
  activeIngredient: 'Trichoderma harzianum',
  target: 'Root pathogens',
} as const;

/** A product trial that is under way on the owner's farm, and a survey that is still a draft. */
export async function addProjects(stage: Stage, territory: Territory): Promise<void> {
  stage.travel(150);
  const client = stage.idOf('mezquites');
  const zones = (...fields: number[]): { _id: string }[] =>
    fields.map((field) => ({ _id: nth(territory.get('mezquites') ?? [], field)._id }));
  const start = stage.now().toISOString().slice(0, 10);

  const { project } = await stage.act('advisor', createProject, {
    client,
    name: 'Trichoderma field trial',
    projectType: 'PRODUCT_SETUP',
    variant: 'CONTRAST',
    description: 'Treated fields beside fields under the usual programme.',
    crop: 'potato',
    mainContrast: { name: 'Treated', cropZones: zones(0, 2) },
    secondaryContrast: { name: 'Usual programme', cropZones: zones(3, 4) },
    products: [PRODUCT],
  });
  const projectId = project._id;
  await stage.act('advisor', updateProjectDetails, {
    projectId,
    target: 'See whether monthly applications lower root pathogens within one season.',
    country: 'México',
    assignedTo: stage.idOf('advisor'),
    commercialLaunchDate: start,
    samplingStartDate: addDays(start, 40),
    projectEndDate: addDays(start, 210),
  });
  await stage.act('advisor', describeFarm, {
    projectId,
    farmDescription: 'Heavy soils on well water, in a vegetable rotation.',
  });
  for (const status of ['PROCESSING', 'IN_REVIEW', 'IN_PROGRESS'] as const)
    await stage.act('manager', moveProject, { projectId, status });
  for (const days of [10, 45, 80]) {
    stage.travel(150 - days);
    await stage.act('advisor', addApplication, {
      ...PRODUCT,
      projectId,
      applicationDate: addDays(start, days),
    });
  }

  stage.travel(6);
  await stage.act('advisor', createProject, {
    client,
    name: 'Berry soil survey',
    projectType: 'MISS_DISCOVERY',
    variant: 'UNCONTRASTED',
    crop: 'blackberry',
    phenologicalStage: 'Vegetative growth',
    mainContrast: { name: 'Berry block', cropZones: zones(6) },
  });
}
