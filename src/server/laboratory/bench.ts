/** Received samples as the laboratory's lists show them. */
import { and, eq, inArray, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Queries } from '../platform/db/database';
import {
  analyses,
  areas,
  kits,
  laboratories,
  organizations,
  packages,
  revisions,
  samples,
} from '../platform/db/schema';
import type { SampleRow } from '../sampling/samples/status';
import { nameOfSample } from '../sampling/samples/selections';

export interface AtBench {
  sample: SampleRow;
  name: string;
  client: string;
  kit: string;
  folio: string;
  package: string;
  /** The ids of the tests that were ordered. None if nothing was specified. */
  ordered: string[];
  dueAt: Date;
}

export const isUnmeasured = inArray(samples.status, ['RECEIVED', 'MEASURING']);

/** It has a draft measurement, or waits for its first. */
export const takesMeasurement = and(
  ne(samples.status, 'REJECTED'),
  or(
    isUnmeasured,
    sql`${samples.id} in (select ${revisions.sampleId} from ${revisions}
      where ${revisions.publishedAt} is null and ${revisions.stage} = 'measure')`,
  ),
);

/** For a query that joins a sample's package and laboratory. */
export const dueAt = sql`${samples.receivedAt} + interval '24 hours' *
  coalesce(${packages.promisedDays}, ${laboratories.promisedDays})`.mapWith(samples.createdAt);

/** The longest waiting first. `where` may name the columns of a sample and of its analysis. */
export async function atBench(db: Queries, where: SQL | undefined): Promise<AtBench[]> {
  const rows = await db
    .select({
      sample: samples,
      name: nameOfSample,
      client: organizations.name,
      kit: sql<string>`coalesce(${kits.code}, '')`,
      folio: analyses.folio,
      package: sql<string>`coalesce(${packages.name}, '')`,
      inPackage: packages.testIds,
      dueAt,
    })
    .from(samples)
    .innerJoin(organizations, eq(organizations.id, samples.organizationId))
    .innerJoin(analyses, eq(analyses.id, samples.analysisId))
    .innerJoin(laboratories, eq(laboratories.id, samples.laboratoryId))
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .leftJoin(packages, eq(packages.id, samples.packageId))
    .where(where)
    .orderBy(samples.receivedAt, kits.code, samples.id);
  return rows.map(({ inPackage, ...row }) => ({
    ...row,
    ordered: inPackage ?? row.sample.testIds,
  }));
}
