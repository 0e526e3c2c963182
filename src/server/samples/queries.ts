import { eq, inArray, type SQL } from 'drizzle-orm';
import type { Sample, Subsample } from '../../contract/sample';
import { fileReference } from '../../domain/files';
import type { Queries } from '../db/database';
import { groupBy, iso, only, paged, type Row } from '../db/rows';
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
import { linkTo } from '../files/references';

interface Selection {
  /** May name the columns of a sample and of its area, organisation, kit and analysis. */
  where: SQL | undefined;
  orderBy?: SQL[];
  /** From 0. Without it, every match. */
  page?: number;
  pageSize?: number;
}

function selectSamples(db: Queries) {
  return db
    .select({
      row: samples,
      area: areas,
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
    .leftJoin(analyses, eq(analyses.id, samples.analysisId));
}

type Joined = Awaited<ReturnType<typeof selectSamples>>[number];

function presentSubsample(row: Row<typeof subsamples>): Subsample {
  return {
    ...row,
    _id: row.id,
    location: { lat: row.lat, lng: row.lng },
    date: iso(row.takenAt),
    subSamplePhoto: linkTo(row.photoId),
  };
}

function presentPlace({ row, area }: Joined): Sample['soilArea'] {
  if (!area) return null;
  const { polygon, geometry = null, location, hectares } = row.boundary ?? area;
  return { ...area, _id: area.id, polygon: [...polygon], geometry, location, areaSize: hectares };
}

function present(joined: Joined, points: Row<typeof subsamples>[]): Sample {
  const { row, area, ...related } = joined;
  const { crop, plantDate, harvestDate } = row;
  return {
    ...row,
    ...related,
    _id: row.id,
    name: area?.name ?? row.fieldName,
    soilArea: presentPlace(joined),
    depth: row.depthCm,
    cropCycle: crop ? { crop: { cropName: crop }, plantDate, harvestDate } : null,
    subSamples: points.map(presentSubsample),
    samplePhotos: row.kitPhotoId ? [{ photo: fileReference(row.kitPhotoId) }] : [],
    startDate: iso(row.startedAt),
    dateTaken: iso(row.takenAt),
    endDate: iso(row.finishedAt),
    receivedAt: iso(row.receivedAt),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function loadSamples(db: Queries, selection: Selection): Promise<Sample[]> {
  const { where, orderBy = [], page, pageSize } = selection;
  const query = selectSamples(db)
    .where(where)
    .orderBy(...orderBy, samples.id);
  const joined = await (page === undefined ? query : paged(query, page, pageSize));
  const ids = joined.map(({ row }) => row.id);
  const rows = await db
    .select()
    .from(subsamples)
    .where(inArray(subsamples.sampleId, ids))
    .orderBy(subsamples.position);
  const points = groupBy(rows, (point) => point.sampleId);
  return joined.map((entry) => present(entry, points.get(entry.row.id) ?? []));
}

export async function loadSample(db: Queries, id: string): Promise<Sample> {
  return only(await loadSamples(db, { where: eq(samples.id, id) }));
}
