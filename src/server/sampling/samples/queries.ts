import { eq, type SQL } from 'drizzle-orm';
import type { Sample } from '../../../contract/sampling/sample';
import type { Queries } from '../../platform/db/database';
import { idsOf, only } from '../../platform/db/rows';
import { groupBy } from '../../../domain/group';
import { paged } from '../../platform/db/paging';
import { analyses, areas, kits, organizations, samples } from '../../platform/db/schema';
import { presentSample } from './present';
import { selectSamples } from './selections';

interface Selection {
  /** May name the columns of a sample and of its area, organisation, kit and analysis. */
  where: SQL | undefined;
  orderBy?: SQL[];
  /** From 0. Without it, every match. */
  page?: number;
  pageSize?: number;
}

/** The samples that have these ids, in their order. */
export async function samplesById(db: Queries, ids: string[]): Promise<Sample[]> {
  if (ids.length === 0) return [];
  const found = groupBy(await selectSamples(db, ids), ({ row }) => row.id);
  return ids.flatMap((id) => found.get(id) ?? []).map(presentSample);
}

/** Only the ids, so that only one page is joined in full. PostgreSQL skips the unused joins. */
export async function pickSamples(db: Queries, selection: Selection): Promise<string[]> {
  const { where, orderBy = [], page, pageSize } = selection;
  const query = db
    .select({ id: samples.id })
    .from(samples)
    .leftJoin(organizations, eq(organizations.id, samples.organizationId))
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(where)
    .orderBy(...orderBy, samples.id);
  const picked = await (page === undefined ? query : paged(query, page, pageSize));
  return idsOf(picked);
}

export async function loadSamples(db: Queries, selection: Selection): Promise<Sample[]> {
  return samplesById(db, await pickSamples(db, selection));
}

export async function loadSample(db: Queries, id: string): Promise<Sample> {
  return only(await samplesById(db, [id]));
}
