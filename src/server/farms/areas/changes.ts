import { and, eq, isNull } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/area-changes';
import type { Area } from '../../../contract/farms/areas';
import { statusWithPlan } from '../../../domain/area-status';
import { contains } from '../../../domain/geometry/boundary';
import { fold } from '../../../domain/text';
import { recordFarmEvent } from '../../accounts/audit/record';
import { checkBase } from '../../platform/db/revisions';
import { find, hasRow, updateRow } from '../../platform/db/rows';
import { areas, samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { loadArea, type AreaRow } from './queries';
import { moveArea, sampleStatusesOf } from './status';

type AreaContext = Context & { input: { id: string } };

/** Locks the area and notes what is being done to it. A refusal later on undoes the note. */
async function begin(context: AreaContext, action: string): Promise<AreaRow> {
  const area = await find(context.db, areas, context.input.id, { lock: true });
  await recordFarmEvent(context, 'area', area, action, { subjectName: area.name });
  return area;
}

export async function changeArea(
  context: AreaContext,
  action: string,
  columnsFor: (area: AreaRow) => Partial<AreaRow> | Promise<Partial<AreaRow>>,
): Promise<{ soilArea: Area }> {
  const area = await begin(context, action);
  const columns = await columnsFor(area);
  await updateRow(context.db, areas, area.id, columns);
  return { soilArea: await loadArea(context.db, area.id) };
}

export const renameArea: Handler<typeof calls.renameArea> = (context) =>
  changeArea(context, 'renamed', (area) => {
    const { name, base } = context.input;
    checkBase(base, area);
    return { name, search: fold(name) };
  });

export const setAreaTargets: Handler<typeof calls.setAreaTargets> = (context) =>
  changeArea(context, 'targets', async (area) => {
    const { targetLocations, draft = false, base } = context.input;
    checkBase(base, area);
    const stray = targetLocations.findIndex((target) => !contains(area, target));
    if (stray >= 0) throw Refusal.ofField(`targetLocations.${stray}`, 'not_allowed');
    const status = statusWithPlan(area, draft, await sampleStatusesOf(context.db, area.id));
    if (status !== area.status) await moveArea(context, area, status);
    return { targetLocations };
  });

export const deleteArea: Handler<typeof calls.deleteArea> = async (context) => {
  const { db } = context;
  const { id } = await begin(context, 'deleted');
  const ofArea = eq(samples.areaId, id);
  // A sample that was given up before it had a kit holds nothing, and goes with its area.
  const isEmpty = and(eq(samples.status, 'CANCELLED'), isNull(samples.kitId));
  await db.delete(samples).where(and(ofArea, isEmpty));
  if (await hasRow(db, samples, ofArea)) throw new Refusal('area_has_samples');
  // A proposal's or a project's foreign key refuses this, which reaches the caller as `in_use`.
  await db.delete(areas).where(eq(areas.id, id));
  return {};
};
