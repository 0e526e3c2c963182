import { inArray } from 'drizzle-orm';
import { sample } from '../../contract/sampling/sample';
import { visitedArea } from '../../contract/sampling/visits';
import { anatomyOf, type Call, type Of } from '../../contract/toolkit';
import { areas } from '../platform/db/schema';
import type { Reread } from '../platform/http/handler';
import { samplesById } from '../sampling/samples/queries';
import { loadVisited } from '../sampling/visits/queries';

const visitedById: Reread['read'] = async (db, ids) => {
  const rows = await db.select().from(areas).where(inArray(areas.id, ids));
  const ordered = ids.flatMap((id) => rows.filter((row) => row.id === id));
  return Promise.all(ordered.map((area) => loadVisited(db, area)));
};

/** Each step in a sample's life answers with one of these, whose copies would outweigh the sample. */
const READERS = new Map<Of, Reread['read']>([
  [sample, samplesById],
  [visitedArea, visitedById],
]);

export function rereadsOf({ response, access }: Call): Reread[] {
  const anatomy = anatomyOf(response);
  if (anatomy.kind !== 'shape' || access === 'public') return [];
  return Object.entries(anatomy.fields).flatMap(([field, held]) => {
    const inner = anatomyOf(held);
    const struct = inner.kind === 'list' ? inner.item : held;
    const read = READERS.get(struct);
    return read ? { field, struct, read } : [];
  });
}
