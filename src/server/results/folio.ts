import { asc, eq, inArray } from 'drizzle-orm';
import type { PublishedValuation, Results } from '../../contract/results/results';
import type { Sample } from '../../contract/sampling/sample';
import { leastAdvanced } from '../../domain/sample-progress';
import type { Queries } from '../platform/db/database';
import { only } from '../platform/db/rows';
import {
  analyses,
  areas,
  laboratories,
  organizations,
  recommendations,
  samples,
} from '../platform/db/schema';
import { sortKeyOf } from '../platform/db/schema/columns';
import { folded } from '../platform/db/search';
import { loadSamples } from '../sampling/samples/queries';
import { loadAdvice } from './advice';
import { oldLimitOf } from './filters';
import { replacedRevisions } from './replaced';
import { measurementsOf } from './measurements';
import { publicationOf, publishedRevisions } from './published';
import { loadValuations } from './valuations';

async function valuationsOf(
  db: Queries,
  received: Sample[],
  asOf: Date,
): Promise<PublishedValuation[]> {
  const sampleIds = received.map(({ _id }) => _id);
  const published = await publishedRevisions(db, 'valuation', inArray(samples.id, sampleIds), asOf);
  const valuationOf = await loadValuations(
    db,
    published.map(({ revision }) => revision),
  );
  return received.flatMap((sample) => {
    const current = published.find(({ revision }) => revision.sampleId === sample._id);
    return current ? { ...valuationOf(current.revision), ...publicationOf(sample, current) } : [];
  });
}

type Loaded = Omit<Results, 'url'>;
export type Folio = Omit<Loaded, 'hasMolecular' | 'results_measure'>;

export function samplesOf({ analysis }: Folio): Sample[] {
  return analysis.receptions.map(({ container }) => container.sample);
}

/** All of a folio's results but its measurements, which are the bulk of them. */
export async function loadFolio(db: Queries, folio: string, asOf: Date): Promise<Folio> {
  const { analysis, oldAfterDays, ...names } = only(
    await db
      .select({
        analysis: analyses,
        clientName: organizations.name,
        laboratoryName: laboratories.name,
        oldAfterDays: oldLimitOf(organizations.id),
      })
      .from(analyses)
      .innerJoin(organizations, eq(organizations.id, analyses.organizationId))
      .innerJoin(laboratories, eq(laboratories.id, analyses.laboratoryId))
      .where(eq(analyses.folio, folio)),
  );
  const received = await loadSamples(db, {
    where: eq(samples.analysisId, analysis.id),
    orderBy: [
      asc(areas.sortKey),
      sortKeyOf(folded(samples.fieldName)),
      asc(samples.takenAt),
      asc(samples.depthCm),
    ],
  });
  const sampleIds = received.map(({ _id }) => _id);
  return {
    code: folio,
    analysis: {
      ...names,
      folio,
      type: analysis.type,
      status: leastAdvanced(received.map(({ status }) => status)),
      date: analysis.createdAt.toISOString(),
      receptions: received.map((sample) => ({
        container: { code: sample.container?.code ?? '', sample },
      })),
    },
    results_valuation: { valuation: await valuationsOf(db, received, asOf) },
    replaced: await replacedRevisions(db, sampleIds),
    advice: await loadAdvice(db, inArray(recommendations.sampleId, sampleIds), asOf),
    oldAfterDays,
  };
}

export async function withMeasurements(db: Queries, folio: Folio, asOf: Date): Promise<Loaded> {
  const measure = await measurementsOf(db, samplesOf(folio), asOf);
  const hasMolecular = measure.some(
    ({ microbiological }) => Object.values(microbiological).flat().length > 0,
  );
  return { ...folio, hasMolecular, results_measure: { measure } };
}

/** What had been published under a folio by `asOf`. The viewer and the PDF both show this. */
export async function loadResults(db: Queries, folio: string, asOf: Date): Promise<Loaded> {
  return withMeasurements(db, await loadFolio(db, folio, asOf), asOf);
}
