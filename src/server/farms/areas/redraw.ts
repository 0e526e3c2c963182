import { eq, sql } from 'drizzle-orm';
import type * as changes from '../../../contract/farms/area-changes';
import type * as calls from '../../../contract/farms/area-outlines';
import type { Area } from '../../../contract/farms/areas';
import type { InputOf } from '../../../contract/toolkit';
import { contains } from '../../../domain/geometry/boundary';
import type { WholeOutline } from '../../../domain/geometry/given-outline';
import { shapeKey } from '../../../domain/geometry/imported';
import { samePoint } from '../../../domain/geometry/point';
import { newId } from '../../../domain/ids';
import { fullName } from '../../../domain/text';
import { find } from '../../platform/db/rows';
import { areas, earlierOutlines, users } from '../../platform/db/schema';
import type { Context, Handler, PreparedHandler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { changeArea } from './changes';
import { validOutline } from './outline';

function redraw(
  context: Context & { input: InputOf<typeof changes.redrawArea> },
  { areaSize, ...outline }: WholeOutline,
): Promise<{ soilArea: Area }> {
  return changeArea(context, 'redrawn', async (area) => {
    const { db, input, caller, now } = context;
    const { base, outlineVersion = newId() } = input;
    const dropped = area.targetLocations.filter((target) => !contains(outline, target));
    const isForeseen =
      base?.outlineVersion === area.outlineVersion &&
      dropped.every((target) => base.targetLocations.some((seen) => samePoint(seen, target)));
    if (base && !isForeseen) throw new Refusal('edit_conflict');
    if (shapeKey(outline) === shapeKey(area)) return { outlineVersion };

    if (area.polygon.length > 0) {
      await db.insert(earlierOutlines).values({
        areaId: area.id,
        polygon: area.polygon,
        geometry: area.geometry,
        location: area.location,
        hectares: area.hectares,
        replacedAt: now,
        replacedBy: caller.userId,
      });
    }
    const targetLocations = area.targetLocations.filter((target) => !dropped.includes(target));
    return { ...outline, hectares: areaSize, outlineVersion, targetLocations };
  });
}

export const redrawArea: PreparedHandler<typeof changes.redrawArea> = {
  async prepare({ requester, input: { polygons, geometry } }) {
    const outline = await validOutline(requester, { polygon: polygons, geometry });
    return (context) => redraw(context, outline);
  },
};

export const listEarlierOutlines: Handler<typeof calls.listEarlierOutlines> = async (context) => {
  const { db, input } = context;
  const { id } = await find(db, areas, input.id);
  const rows = await db
    .select({ outline: earlierOutlines, user: { name: users.name, lastName: users.lastName } })
    .from(earlierOutlines)
    .leftJoin(users, eq(users.id, earlierOutlines.replacedBy))
    .where(eq(earlierOutlines.areaId, id))
    .orderBy(sql`${earlierOutlines.replacedAt} desc nulls last`, earlierOutlines.id);
  return {
    outlines: rows.map(({ outline, user }) => ({
      ...outline,
      _id: outline.id,
      areaSize: outline.hectares,
      replacedAt: outline.replacedAt?.toISOString() ?? null,
      replacedBy: user && fullName(user),
    })),
  };
};
