import { getPlanner, planAreas } from '../../../contract/results/planner';
import { addDays } from '../../../domain/dates';
import type { Stage } from './stage';

const DAYS_AGO = 15;

/** The coming day's work for the sampler: a few of the areas that were due, away from the owner's farm. */
export async function planTomorrow(stage: Stage): Promise<void> {
  stage.travel(DAYS_AGO);
  const { due } = await stage.act('coordinator', getPlanner, { reason: 'old' });
  const areaIds = due
    .filter(({ clientId }) => clientId !== stage.idOf('mezquites'))
    .slice(0, 3)
    .map(({ _id }) => _id);
  const day = addDays(stage.now().toISOString().slice(0, 10), DAYS_AGO + 1);
  const userId = stage.idOf('sampler');
  if (areaIds.length > 0) await stage.act('coordinator', planAreas, { areaIds, userId, day });
}
