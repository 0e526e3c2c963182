import { createHash } from 'node:crypto';
import { and, eq, inArray } from 'drizzle-orm';
import type { Boundary } from '../../../domain/geometry/boundary';
import type { WholeOutline } from '../../../domain/geometry/given-outline';
import { shapeKey } from '../../../domain/geometry/imported';
import type { Queries } from '../../platform/db/database';
import { areas, earlierOutlines } from '../../platform/db/schema';

export type Measured = WholeOutline & { name: string; fingerprint: string };

export const fingerprintOf = (boundary: Boundary): string =>
  createHash('sha256').update(shapeKey(boundary)).digest('base64url');

/** The first release kept no earlier outlines, so the file may be the only place that has this one. */
async function keepAsEarlier(db: Queries, areaId: string, file: Measured): Promise<void> {
  const kept = await db.select().from(earlierOutlines).where(eq(earlierOutlines.areaId, areaId));
  if (kept.some((outline) => fingerprintOf(outline) === file.fingerprint)) return;
  const { polygon, geometry, location, areaSize: hectares } = file;
  await db.insert(earlierOutlines).values({ areaId, polygon, geometry, location, hectares });
}

/**
 * The shapes that a client has already, by fingerprint: those of its areas in the same places, and
 * those that were imported and have been redrawn since. The latter can be restored afterwards.
 */
export async function findRepeats(
  db: Queries,
  organizationId: string,
  wanted: Measured[],
): Promise<Map<string, 'exists' | 'redrawn'>> {
  const ours = eq(areas.organizationId, organizationId);
  const { id, fingerprint, polygon, geometry, location } = areas;
  const places = wanted.map((area) => area.location);
  const nearby = await db
    .select({ polygon, geometry, location })
    .from(areas)
    .where(and(ours, inArray(location, places)));
  const repeats = new Map<string, 'exists' | 'redrawn'>(
    nearby.map((area) => [fingerprintOf(area), 'exists']),
  );

  const others = new Map(wanted.map((area) => [area.fingerprint, area]));
  for (const known of repeats.keys()) others.delete(known);
  const imported = await db
    .select({ id, fingerprint, polygon, geometry, location })
    .from(areas)
    .where(and(ours, inArray(fingerprint, [...others.keys()])));
  for (const area of imported) {
    const file = others.get(area.fingerprint ?? '');
    if (!file) continue;
    const isRedrawn = file.polygon.length > 0 && fingerprintOf(area) !== file.fingerprint;
    if (isRedrawn) await keepAsEarlier(db, area.id, file);
    repeats.set(file.fingerprint, isRedrawn ? 'redrawn' : 'exists');
  }
  return repeats;
}
