import { and, desc, eq, inArray, ne, sql } from 'drizzle-orm';
import { asProjectSide, type ProjectSide } from '../../../contract/advice/project';
import type * as calls from '../../../contract/advice/projects';
import { summariseSides } from '../../../domain/comparison';
import { groupBy } from '../../../domain/group';
import type { Side } from '../../../domain/trials/model';
import { find, idsOf } from '../../platform/db/rows';
import { analyses, areas, projects, readings, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { inForceAt, loadReadings, type LoadedReading } from '../../results/readings/rows';
import { dayAtField, dayOfReading, isWithin, type Span } from '../trials/days';
import { designOfProject } from '../trials/designs';
import { frozenOutcome } from '../trials/freezing';

const MAX_LISTED = 500;

async function samplesIn(
  { db, now }: Context,
  areaIds: string[],
  { from, to }: Span,
): Promise<ProjectSide['samples']> {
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
    .where(
      and(
        inZones,
        isWithin(dayAtField(samples.takenAt), { from, to }),
        ne(samples.status, 'CANCELLED'),
      ),
    )
    .orderBy(desc(samples.takenAt), samples.id)
    .limit(MAX_LISTED);
  return taken.map(({ takenAt, ...sample }) => ({
    ...sample,
    date: (takenAt ?? now).toISOString(),
  }));
}

async function zonesOf(
  { db }: Context,
  areaIds: string[],
  span: Span,
  asOf: Date,
): Promise<LoadedReading[][]> {
  const ids = await db
    .select({ id: readings.id })
    .from(readings)
    .innerJoin(areas, eq(areas.id, readings.areaId))
    .where(and(inArray(areas.id, areaIds), inForceAt(asOf), isWithin(dayOfReading, span)));
  const all = await loadReadings(db, sql`${readings.id} = any(${sql.param(idsOf(ids))})`);
  return [...groupBy(all, ({ areaId }) => areaId).values()];
}

export const compareProject: Handler<typeof calls.compareProject> = async (context) => {
  const { db, unscoped, input, now } = context;
  const project = await find(db, projects, input.projectId);
  const design = await designOfProject(unscoped, project);
  const frozen = await frozenOutcome(unscoped, project.id);
  const [span, asOf] = frozen ? [frozen.standing, frozen.frozenAt] : [design, now];
  const areasOf = (wanted: Side): string[] =>
    design.zones.filter(({ side }) => side === wanted).map(({ _id }) => _id);
  const [main, secondary] = [areasOf('main'), areasOf('control')];
  const summaries = summariseSides({
    main: await zonesOf(context, main, span, asOf),
    secondary: await zonesOf(context, secondary, span, asOf),
  });
  return {
    main: asProjectSide(summaries.main, await samplesIn(context, main, span)),
    secondary: asProjectSide(summaries.secondary, await samplesIn(context, secondary, span)),
  };
};
