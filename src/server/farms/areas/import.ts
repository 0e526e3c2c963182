import { createHash } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/imports';
import type { InputOf } from '../../../contract/toolkit';
import type { Boundary } from '../../../domain/geometry/boundary';
import { importedPoint, importOutline, shapeKey } from '../../../domain/geometry/imported';
import type { Outline } from '../../../domain/geometry/outline';
import { newId } from '../../../domain/ids';
import type { SkipReason } from '../../../domain/imports';
import { fold } from '../../../domain/text';
import { recordEvents } from '../../accounts/audit/record';
import type { Queries } from '../../platform/db/database';
import { takeTurn } from '../../platform/db/numbering';
import { find, insertAll } from '../../platform/db/rows';
import { areas, organizations } from '../../platform/db/schema';
import type { PreparedHandler } from '../../platform/http/handler';

type Given = InputOf<typeof calls.importAreas>['areas'][number];
type Place = Outline & Pick<Boundary, 'geometry'>;
type Measured = Place & { name: string; fingerprint: string };

const fingerprintOf = (boundary: Boundary): string =>
  createHash('sha256').update(shapeKey(boundary)).digest('base64url');

function placeOf({ geometry, location }: Given): Place | SkipReason {
  if (!geometry) {
    return location
      ? { polygon: [], location: importedPoint([location.lng, location.lat]), areaSize: 0 }
      : 'no_geometry';
  }
  const { outline, fault } = importOutline(geometry.coordinates);
  if (fault) return fault.reason;
  // A single ring is whole in `polygon`, and would double what the map has to load.
  return outline.geometry.coordinates.flat().length > 1 ? outline : { ...outline, geometry: null };
}

function measure(given: Given): Measured | SkipReason {
  const place = placeOf(given);
  return typeof place === 'string'
    ? place
    : { ...place, name: given.name, fingerprint: fingerprintOf(place) };
}

/** Shapes imported before, even if redrawn since, and those that drawn areas in the same places have. */
async function knownShapes(
  db: Queries,
  organizationId: string,
  wanted: Measured[],
): Promise<Set<string | null>> {
  const ours = eq(areas.organizationId, organizationId);
  const imported = await db
    .select({ fingerprint: areas.fingerprint })
    .from(areas)
    .where(
      and(
        ours,
        inArray(
          areas.fingerprint,
          wanted.map(({ fingerprint }) => fingerprint),
        ),
      ),
    );
  const known = new Set(imported.map(({ fingerprint }) => fingerprint));
  const places = wanted
    .filter(({ fingerprint }) => !known.has(fingerprint))
    .map(({ location }) => location);
  const { polygon, geometry, location } = areas;
  const nearby = await db
    .select({ polygon, geometry, location })
    .from(areas)
    .where(and(ours, inArray(location, places)));
  return new Set([...known, ...nearby.map(fingerprintOf)]);
}

export const importAreas: PreparedHandler<typeof calls.importAreas> = {
  async prepare({ input }) {
    const measured = input.areas.map(measure);
    return async (context) => {
      const { db, unscoped, now } = context;
      const { id: organizationId } = await find(db, organizations, input.client);
      await takeTurn(unscoped, `import areas ${organizationId}`);
      const known = await knownShapes(
        db,
        organizationId,
        measured.filter((area) => typeof area !== 'string'),
      );

      const skipped: { index: number; reason: SkipReason }[] = [];
      const rows = measured.flatMap((area, index) => {
        if (typeof area === 'string' || known.has(area.fingerprint)) {
          skipped.push({ index, reason: typeof area === 'string' ? area : 'exists' });
          return [];
        }
        known.add(area.fingerprint);
        const { areaSize: hectares, ...columns } = area;
        const state = { status: 'NOT_ASSIGNED', createdAt: now } as const;
        return {
          ...columns,
          ...state,
          id: newId(),
          organizationId,
          hectares,
          search: fold(area.name),
        };
      });
      await insertAll(db, areas, rows);
      await recordEvents(
        context,
        rows.map(({ id, name }) => ({
          subject: 'area',
          subjectId: id,
          subjectName: name,
          organizationId,
          action: 'created',
        })),
      );
      return { added: rows.length, skipped };
    };
  },
};
