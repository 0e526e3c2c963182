import { eq, sql, type SQL } from 'drizzle-orm';
import type { Sample } from '../../contract/sample';
import type { Queries } from '../db/database';
import { byIds, columnsBut, groupBy, only, paged, type Row } from '../db/rows';
import {
  analyses,
  areas,
  kits,
  laboratories,
  organizations,
  packages,
  samples,
  subsamples,
} from '../db/schema';
import { together } from '../db/together';
import { presentSample } from './present';

interface Selection {
  /** May name the columns of a sample and of its area, organisation, kit and analysis. */
  where: SQL | undefined;
  orderBy?: SQL[];
  /** From 0. Without it, every match. */
  page?: number;
  pageSize?: number;
}

type Outline = NonNullable<Row<typeof samples>['boundary']>;

/** A sample that is yet to be taken has no boundary of its own, and shows its area's. */
const outline = sql<Outline>`coalesce(${samples.boundary}, jsonb_build_object(
  'polygon', ${areas.polygon}, 'geometry', ${areas.geometry},
  'location', ${areas.location}, 'hectares', ${areas.hectares}))`;

const UNSHOWN = [
  'organizationId',
  'areaId',
  'cropCycleId',
  'kitId',
  'packageId',
  'laboratoryId',
  'analysisId',
  'proposalId',
  'round',
  'samplerId',
  'createdAt',
] as const;

const selectSamples = byIds((db, among) =>
  db
    .select({
      row: { ...columnsBut(samples, ...UNSHOWN), boundary: outline },
      area: {
        _id: areas.id,
        name: areas.name,
        status: areas.status,
        areaType: areas.areaType,
        targetLocations: areas.targetLocations,
        landUse: areas.landUse,
      },
      client: { _id: organizations.id, companyName: organizations.name },
      container: { _id: kits.id, code: kits.code, kitType: kits.kitType },
      package: { _id: packages.id, name: packages.name },
      laboratory: { _id: laboratories.id, name: laboratories.name },
      folioAnalysis: analyses.folio,
    })
    .from(samples)
    .innerJoin(organizations, eq(organizations.id, samples.organizationId))
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .leftJoin(packages, eq(packages.id, samples.packageId))
    .leftJoin(laboratories, eq(laboratories.id, samples.laboratoryId))
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(among(samples.id)),
);

/** From the samples, so that the caller's right is checked for each of them and not for each point. */
const selectPoints = byIds((db, among) =>
  db
    .select(columnsBut(subsamples, 'position'))
    .from(samples)
    .innerJoin(subsamples, eq(subsamples.sampleId, samples.id))
    .where(among(samples.id))
    .orderBy(subsamples.position),
);

/** The samples that have these ids, in their order. */
export async function samplesById(db: Queries, ids: string[]): Promise<Sample[]> {
  if (ids.length === 0) return [];
  const [rows, pointRows] = await together(selectSamples(db, ids), selectPoints(db, ids));
  const found = groupBy(rows, ({ row }) => row.id);
  const points = groupBy(pointRows, (point) => point.sampleId);
  return ids
    .flatMap((id) => found.get(id) ?? [])
    .map((joined) => presentSample(joined, points.get(joined.row.id) ?? []));
}

/** Picks the ids first, so that only one page is joined in full. PostgreSQL skips the unused joins. */
export async function loadSamples(db: Queries, selection: Selection): Promise<Sample[]> {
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
  const ids = picked.map(({ id }) => id);
  return samplesById(db, ids);
}

export async function loadSample(db: Queries, id: string): Promise<Sample> {
  return only(await samplesById(db, [id]));
}

export type JoinedSample = Awaited<ReturnType<typeof selectSamples>>[number];
