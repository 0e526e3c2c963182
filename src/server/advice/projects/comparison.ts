import { and, desc, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import type { ProjectSide } from '../../../contract/advice/project';
import type * as calls from '../../../contract/advice/projects';
import { summariseSide } from '../../../domain/comparison';
import { find } from '../../platform/db/rows';
import { analyses, areas, projects, projectZones, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { loadMeasurements } from '../../results/measurements';
import { publishedRevisions } from '../../results/published';

const MAX_LISTED = 500;

async function sideOf({ db, now }: Context, areaIds: string[]): Promise<ProjectSide> {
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

  const published = await publishedRevisions(db, 'measure', inZones, now);
  published.sort((a, b) => a.takenAt.getTime() - b.takenAt.getTime());
  const latest = [...new Map(published.map(({ areaId, revision }) => [areaId, revision])).values()];
  const measurementOf = await loadMeasurements(db, latest);
  return {
    ...summariseSide(latest.map(measurementOf)),
    samples: taken.map(({ takenAt, ...sample }) => ({
      ...sample,
      date: (takenAt ?? now).toISOString(),
    })),
  };
}

export const compareProject: Handler<typeof calls.compareProject> = async (context) => {
  const { db, input } = context;
  const { id } = await find(db, projects, input.projectId);
  const zones = await db.select().from(projectZones).where(eq(projectZones.projectId, id));
  const areasOf = (side: string): string[] =>
    zones.filter(({ contrast }) => contrast === side).map(({ areaId }) => areaId);
  return {
    main: await sideOf(context, areasOf('main')),
    secondary: await sideOf(context, areasOf('secondary')),
  };
};
