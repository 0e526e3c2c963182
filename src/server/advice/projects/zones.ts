import { and, eq, inArray, or } from 'drizzle-orm';
import type { Design } from '../../../contract/advice/project-edits';
import type { Queries } from '../../platform/db/database';
import { only, type Row } from '../../platform/db/rows';
import { areas, type projectZones } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';

export type ZoneLink = Omit<Row<typeof projectZones>, 'projectId'>;

/** The client's areas that a design names. No area may be named twice, on one side or on both. */
export async function resolveZones(
  db: Queries,
  organizationId: string,
  design: Design,
): Promise<ZoneLink[]> {
  const control = design.variant === 'CONTRAST' ? (design.secondaryContrast?.cropZones ?? []) : [];
  const wanted = [
    ...design.mainContrast.cropZones.map((zone) => ({ ...zone, contrast: 'main' as const })),
    ...control.map((zone) => ({ ...zone, contrast: 'secondary' as const })),
  ];
  const named = or(
    inArray(
      areas.id,
      wanted.flatMap(({ _id }) => _id ?? []),
    ),
    inArray(
      areas.name,
      wanted.flatMap(({ cropZoneName }) => cropZoneName ?? []),
    ),
  );
  const known = await db
    .select({ id: areas.id, name: areas.name })
    .from(areas)
    .where(and(eq(areas.organizationId, organizationId), named));

  const seen = new Set<string>();
  return wanted.map(({ _id, cropZoneName, contrast }) => {
    const candidates = known.filter(({ id, name }) => (_id ? id === _id : name === cropZoneName));
    const areaId = only(candidates).id;
    if (candidates.length > 1 || seen.has(areaId))
      throw Refusal.ofField(`${contrast}Contrast.cropZones`, 'repeated');
    seen.add(areaId);
    return { areaId, contrast };
  });
}

export function sameZones(a: readonly ZoneLink[], b: readonly ZoneLink[]): boolean {
  const listed = (links: readonly ZoneLink[]): string =>
    links
      .map(({ contrast, areaId }) => contrast + areaId)
      .sort()
      .join();
  return listed(a) === listed(b);
}
