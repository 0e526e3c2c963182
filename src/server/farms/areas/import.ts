import type * as calls from '../../../contract/farms/imports';
import type { InputOf } from '../../../contract/toolkit';
import type {
  Measured as MeasuredOutline,
  WholeOutline,
} from '../../../domain/geometry/given-outline';
import { importedPoint } from '../../../domain/geometry/imported';
import { newId } from '../../../domain/ids';
import type { SkipReason } from '../../../domain/imports';
import { fold } from '../../../domain/text';
import { farmEvent, recordEvents } from '../../accounts/audit/record';
import { takeTurn } from '../../platform/db/numbering';
import { find, idsOf, insertAll, only } from '../../platform/db/rows';
import { areas, organizations } from '../../platform/db/schema';
import type { PreparedHandler } from '../../platform/http/handler';
import { measureAll } from './outline';
import { findRepeats, fingerprintOf, type Measured } from './repeats';

type Given = InputOf<typeof calls.importAreas>['areas'][number];

function placeOf(
  { geometry, location }: Given,
  { outline, fault }: MeasuredOutline,
): WholeOutline | SkipReason {
  if (!geometry) {
    return location
      ? {
          polygon: [],
          geometry: null,
          location: importedPoint([location.lng, location.lat]),
          areaSize: 0,
        }
      : 'no_geometry';
  }
  return fault ? fault.reason : outline;
}

function measure(given: Given, outline: MeasuredOutline): Measured | SkipReason {
  const place = placeOf(given, outline);
  return typeof place === 'string'
    ? place
    : { ...place, name: given.name, fingerprint: fingerprintOf(place) };
}

export const importAreas: PreparedHandler<typeof calls.importAreas> = {
  async prepare({ input, requester }) {
    const outlines = await measureAll(requester, input.areas);
    const measured = input.areas.map((area, at) => measure(area, only(outlines.slice(at, at + 1))));
    return async (context) => {
      const { db, unscoped, now } = context;
      const { id: organizationId } = await find(db, organizations, input.client);
      await takeTurn(unscoped, `import areas ${organizationId}`);
      const known = await findRepeats(
        db,
        organizationId,
        measured.filter((area) => typeof area !== 'string'),
      );

      const skipped: { index: number; reason: SkipReason }[] = [];
      const rows = measured.flatMap((area, index) => {
        const reason = typeof area === 'string' ? area : known.get(area.fingerprint);
        if (reason) skipped.push({ index, reason });
        if (reason || typeof area === 'string') return [];
        known.set(area.fingerprint, 'exists');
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
      const events = rows.map((row) =>
        farmEvent('area', row, 'created', { subjectName: row.name }),
      );
      await recordEvents(context, events);
      return { added: rows.length, addedIds: idsOf(rows), skipped };
    };
  },
};
