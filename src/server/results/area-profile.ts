import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import type * as calls from '../../contract/results/area-profile';
import { appliedOn, isDone, loadApplications } from '../farms/applications/records';
import { allCycles } from '../farms/crop-cycles/queries';
import type { Queries } from '../platform/db/database';
import { only } from '../platform/db/rows';
import { dayIn, iso } from '../../domain/dates';
import {
  analyses,
  areas,
  organizations,
  recommendations,
  samples,
  subsamples,
} from '../platform/db/schema';
import type { DownloadHandler, Handler } from '../platform/http/handler';
import { openReport, reportLink } from '../platform/pdf/links';
import { makePdf } from '../platform/pdf/make-pdf';
import { loadAdvice } from './advice';
import { resultsOfArea } from './area-results';
import { oldLimitOf } from './filters';

type Profile = calls.AreaProfileData;

const sampledAt = sql`coalesce(${samples.takenAt}, ${samples.startedAt})`;

async function samplesOf(db: Queries, areaId: string): Promise<Profile['samples']> {
  const rows = await db
    .select({ row: samples, folio: analyses.folio })
    .from(samples)
    .leftJoin(analyses, eq(analyses.id, samples.analysisId))
    .where(and(eq(samples.areaId, areaId), ne(samples.status, 'CANCELLED')))
    .orderBy(sampledAt, samples.dueDate, samples.id);
  return rows.map(({ row, folio }) => ({
    ...row,
    _id: row.id,
    folio,
    date: iso(row.takenAt ?? row.startedAt),
  }));
}

async function latestPoints(db: Queries, taken: Profile['samples']): Promise<Profile['points']> {
  const ids = taken.map(({ _id }) => _id);
  const rows = await db
    .select({ sampleId: subsamples.sampleId, lat: subsamples.lat, lng: subsamples.lng })
    .from(subsamples)
    .where(inArray(subsamples.sampleId, ids))
    .orderBy(subsamples.position);
  const latest = ids.findLast((id) => rows.some(({ sampleId }) => sampleId === id));
  return rows.filter(({ sampleId }) => sampleId === latest).map(({ lat, lng }) => ({ lat, lng }));
}

async function profileOf(db: Queries, areaId: string, now: Date): Promise<Omit<Profile, 'urlPdf'>> {
  const { area, clientName, oldAfterDays } = only(
    await db
      .select({
        area: areas,
        clientName: organizations.name,
        oldAfterDays: oldLimitOf(organizations.id),
      })
      .from(areas)
      .innerJoin(organizations, eq(organizations.id, areas.organizationId))
      .where(eq(areas.id, areaId)),
  );
  const cycles = await allCycles(db, [areaId]);
  const taken = await samplesOf(db, areaId);
  return {
    soilArea: { ...area, _id: area.id, areaSize: area.hectares },
    clientName,
    crops: cycles.map((cycle) => ({ ...cycle, _id: cycle.id })),
    samples: taken,
    points: await latestPoints(db, taken),
    ...(await resultsOfArea(db, areaId, now)),
    advice: await loadAdvice(db, eq(recommendations.areaId, areaId), now),
    oldAfterDays,
    applications: await loadApplications(db, appliedOn([areaId]), isDone),
  };
}

export const getAreaProfile: Handler<typeof calls.getAreaProfile> = async (context) => {
  const { db, input, now } = context;
  const urlPdf = reportLink(context, `reports/areas/${input.areaId}`);
  return { ...(await profileOf(db, input.areaId, now)), urlPdf };
};

export const downloadAreaProfile: DownloadHandler<typeof calls.downloadAreaProfile> = async (
  context,
) => {
  const report = await openReport(context);
  const { db, input, options } = report;
  const now = report.clock();
  return makePdf(report, 'profileReport', async () => {
    const profile = await profileOf(db, input.id, now);
    return {
      content: { profile, today: dayIn(now, options.timeZone) },
      filename: `edafo-${profile.soilArea.name}.pdf`,
    };
  });
};
