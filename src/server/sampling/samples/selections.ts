import { eq, sql } from 'drizzle-orm';
import { columnsBut, type Row } from '../../platform/db/rows';
import { byIds } from '../../platform/db/statement';
import {
  analyses,
  areas,
  kits,
  laboratories,
  organizations,
  packages,
  samples,
  subsamples,
} from '../../platform/db/schema';

type Outline = NonNullable<Row<typeof samples>['boundary']>;

export type Point = Omit<Row<typeof subsamples>, 'sampleId' | 'position' | 'takenAt'> & {
  takenAt: string | null;
};

/** A sample that is yet to be taken has no boundary of its own, and shows its area's. */
const outline = sql<Outline>`coalesce(${samples.boundary}, jsonb_build_object(
  'polygon', ${areas.polygon}, 'geometry', ${areas.geometry},
  'location', ${areas.location}, 'hectares', ${areas.hectares}))`;

/** In the same query, so that the caller's right is checked for each sample and not for each point. */
const points = sql<Point[]>`(
  select coalesce(json_agg(json_build_object(
    'id', id, 'lat', lat, 'lng', lng, 'accuracy', accuracy, 'description', description,
    'symptoms', symptoms, 'photoId', photo_id, 'takenAt', taken_at) order by position), '[]')
  from ${subsamples} where sample_id = ${samples.id})`;

/** As `sampleName` gives it, in a query that has joined the sample's area. */
export const nameOfSample = sql<string>`concat_ws(' ', ${areas.name}, nullif(${samples.fieldName}, ''))`;

const UNSHOWN = [
  'organizationId',
  'areaId',
  'cropCycleId',
  'partLocation',
  'kitId',
  'packageId',
  'testIds',
  'laboratoryId',
  'analysisId',
  'proposalId',
  'projectId',
  'round',
  'createdAt',
] as const;

export const selectSamples = byIds((db, among) =>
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
      points,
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

export type JoinedSample = Awaited<ReturnType<typeof selectSamples>>[number];
