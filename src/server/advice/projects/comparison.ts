import { and, desc, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import { asProjectSide, type ProjectSide } from '../../../contract/advice/project';
import type * as calls from '../../../contract/advice/projects';
import { summariseSides } from '../../../domain/comparison';
import { groupBy } from '../../../domain/group';
import { find } from '../../platform/db/rows';
import {
  analyses,
  areas,
  projects,
  projectZones,
  readings,
  samples,
} from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { isCurrent, loadReadings, type LoadedReading } from '../../results/readings/rows';

const MAX_LISTED = 500;

async function samplesIn({ db, now }: Context, areaIds: string[]): Promise<ProjectSide['samples']> {
  const inZones = inArray(samples.areaId, areaIds);
  const taken = await db
    .select({
      _id: samples.id,
      name: areas.name,
      status: samples.status,
      takenAt: samples.takenAt,
      folioAnalysis: analyses.folio,
    })
    .from(samples)
    .innerJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(and(inZones, isNotNull(samples.takenAt), ne(samples.status, 'CANCELLED')))
    .orderBy(desc(samples.takenAt), samples.id)
    .limit(MAX_LISTED);
  return taken.map(({ takenAt, ...sample }) => ({
    ...sample,
    date: (takenAt ?? now).toISOString(),
  }));
}

async function zonesOf({ db }: Context, areaIds: string[]): Promise<LoadedReading[][]> {
  const all = await loadReadings(db, and(inArray(readings.areaId, areaIds), isCurrent));
  return [...groupBy(all, ({ areaId }) => areaId).values()];
}

export const compareProject: Handler<typeof calls.compareProject> = async (context) => {
  const { db, input } = context;
  const { id } = await find(db, projects, input.projectId);
  const zones = await db.select().from(projectZones).where(eq(projectZones.projectId, id));
  const areasOf = (side: string): string[] =>
    zones.filter(({ contrast }) => contrast === side).map(({ areaId }) => areaId);
  const [main, secondary] = [areasOf('main'), areasOf('secondary')];
  const summaries = summariseSides({
    main: await zonesOf(context, main),
    secondary: await zonesOf(context, secondary),
  });
  return {
    main: asProjectSide(summaries.main, await samplesIn(context, main)),
    secondary: asProjectSide(summaries.secondary, await samplesIn(context, secondary)),
  };
};
