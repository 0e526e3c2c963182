/** An invented trial with enough plots for an answer: the product lowers the wilt, and leaves the pH alone. */
import {
  addApplication,
  createProject,
  moveProject,
  updateProjectDetails,
} from '../../../contract/advice/project-edits';
import type { Area } from '../../../contract/farms/areas';
import { addDays } from '../../../domain/dates';
import { round } from '../../../domain/numbers';
import type { Entry } from '../../../domain/readings/entries';
import type { DemoFarm } from './farms';
import { PRODUCT } from './projects';
import { nth, seededRandom, type Random } from './random';
import { playRound } from './round';
import type { Stage } from './stage';
import { drawFarm } from './territory';
import { VALLEY_FARMS } from './valley-farms';

const BASELINE_AGO = 118;
const APPLIED_AGO = 110;
const LATER_ROUNDS_AGO = [76, 34];

const PLOTS: DemoFarm = {
  ...nth(VALLEY_FARMS, 3),
  corner: { lat: 21.0012, lng: -101.6745 },
  fields: Array.from({ length: 8 }, (_, plot) => [`Lote ${plot + 1}`, 'strawberry']),
};

/** In powers of ten: where each organism starts, and what it gains a round with and without the product. */
const COURSES = [
  { test: 'Fusarium oxysporum', start: 4.4, treated: -0.42, untreated: 0.12 },
  { test: 'Rhizoctonia solani', start: 3.3, treated: 0, untreated: 0 },
  { test: 'Trichoderma harzianum', start: 4.1, treated: 0.6, untreated: 0.02 },
];

const isTreated = (plot: number): boolean => plot % 2 === 0;

function readingsOf(plot: number, visit: number, scatter: Random): Entry[] {
  const random = seededRandom(611_953 * (plot + 5));
  const organisms = COURSES.map(({ test, start, treated, untreated }) => {
    const gain = visit * (isTreated(plot) ? treated : untreated);
    const power = start + random(-0.22, 0.22) + gain + scatter(-0.15, 0.15);
    return { test, value: Number((10 ** power).toPrecision(2)), unit: 'copies/g' };
  });
  return [{ test: 'ph', value: round(random(6.5, 7.1) + scatter(-0.15, 0.15), 1) }, ...organisms];
}

async function setUp(stage: Stage, plots: Area[]): Promise<string> {
  const side = (treated: boolean): { _id: string }[] =>
    plots.filter((_area, plot) => isTreated(plot) === treated).map(({ _id }) => ({ _id }));
  stage.travel(BASELINE_AGO + 7);
  const today = stage.now().toISOString().slice(0, 10);
  const { project } = await stage.act('advisor', createProject, {
    client: stage.idOf(PLOTS.key),
    name: 'Tricho 12 against strawberry wilt',
    projectType: 'PRODUCT_SETUP',
    variant: 'CONTRAST',
    description: 'Four treated plots, each beside an untreated one.',
    crop: 'strawberry',
    mainContrast: { name: 'Treated', cropZones: side(true) },
    secondaryContrast: { name: 'Untreated', cropZones: side(false) },
    products: [PRODUCT],
  });
  const projectId = project._id;
  await stage.act('advisor', updateProjectDetails, {
    projectId,
    target: 'See whether one application lowers Fusarium in the soil within three months.',
    country: 'México',
    assignedTo: stage.idOf('advisor'),
    commercialLaunchDate: today,
    samplingStartDate: addDays(today, 7),
    projectEndDate: addDays(today, 160),
  });
  for (const status of ['PROCESSING', 'IN_REVIEW', 'IN_PROGRESS'] as const)
    await stage.act('manager', moveProject, { projectId, status });
  return projectId;
}

export async function addTrial(stage: Stage): Promise<void> {
  const plots = await drawFarm(stage, PLOTS);
  const projectId = await setUp(stage, plots);
  const scatter = seededRandom(1909);
  function sample(visit: number, daysAgo: number): Promise<void> {
    const results = plots.map((area, plot) => ({
      area,
      readings: readingsOf(plot, visit, scatter),
    }));
    return playRound(stage, { daysAgo, batch: 1021 + visit, results });
  }

  await sample(0, BASELINE_AGO);
  stage.travel(APPLIED_AGO);
  const applicationDate = stage.now().toISOString().slice(0, 10);
  await stage.act('advisor', addApplication, { ...PRODUCT, projectId, applicationDate });
  for (const [index, daysAgo] of LATER_ROUNDS_AGO.entries()) await sample(index + 1, daysAgo);
}
