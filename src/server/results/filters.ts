/** The ways to narrow results that the attention table, the maps and the exports share. */
import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { testKey } from '../../domain/readings/identity';
import { USUAL_OLD_AFTER_DAYS } from '../../domain/readings/standing';
import type { Queries } from '../platform/db/database';
import { find } from '../platform/db/rows';
import { areas, organizations } from '../platform/db/schema';

export interface FarmFilter {
  client?: string;
  advisor?: string;
}

/** A name may be a property's or an organism's. */
export function keysOfTest(test: string): string[] {
  return (['property', 'threat'] as const).map((kind) => testKey({ test, kind }));
}

/** A client or an area that the caller cannot see is not found, rather than empty. */
export async function checkNamed(
  db: Queries,
  { client, areaId }: { client?: string; areaId?: string },
): Promise<void> {
  if (client) await find(db, organizations, client);
  if (areaId) await find(db, areas, areaId);
}

export function ofFarms(organizationId: SQLWrapper, filter: FarmFilter): SQL | undefined {
  const { client, advisor } = filter;
  const served = sql`(select organization_id from assignments where user_id = ${advisor})`;
  return and(
    client ? eq(organizationId, client) : undefined,
    advisor ? sql`${organizationId} in ${served}` : undefined,
  );
}

/** What grows in an area now, or empty text. */
export function cropOf(areaId: SQLWrapper): SQL<string> {
  return sql`coalesce((
    select cycle.crop from crop_cycles as cycle join areas as land on land.id = cycle.area_id
    where ${sql`cycle.area_id = ${areaId}`} and land.land_use = 'cropLand'
    order by cycle.number desc limit 1), '')`;
}

/** Agrees with `cropOf`, in a form that need not look at every area. */
export function growing(areaId: SQLWrapper, crop: string | undefined): SQL | undefined {
  if (!crop) return undefined;
  return sql`${areaId} in (
    select cycle.area_id from crop_cycles as cycle
    where cycle.crop = ${crop}
      and not exists (
        select from areas as land
        where land.id = cycle.area_id and land.land_use is distinct from 'cropLand')
      and not exists (
        select from crop_cycles as later
        where later.area_id = cycle.area_id and later.number > cycle.number))`;
}

export function isInUse(areaId: SQLWrapper): SQL {
  return sql`not exists (
    select from areas as shelved where shelved.id = ${areaId} and shelved.archived_at is not null)`;
}

/** After how many days the results of an organisation are old. A walk-in customer has no distributor. */
export function oldLimitOf(organizationId: SQLWrapper): SQL<number> {
  return sql`coalesce((select old_after_days from distributors
    join organizations as farm on farm.distributor_id = distributors.id
    where ${sql`farm.id = ${organizationId}`}), ${sql.raw(String(USUAL_OLD_AFTER_DAYS))})`;
}
