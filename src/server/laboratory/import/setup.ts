/** What the import's screen needs before anything is saved. */
import { and, asc, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/imports';
import { depthOf } from '../../../domain/readings/sample-depth';
import { sampleName } from '../../../domain/samples';
import type { ResultStage } from '../../../domain/results';
import {
  analyses,
  areas,
  kits,
  organizations,
  packages,
  revisions,
  samples,
} from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { readingsOfRevisions } from '../../results/readings/rows';
import { loadValuations } from '../../results/valuations';
import { laboratoryOf } from '../laboratory';
import { mappingsOf } from './mappings';

export const prepareResultImport: Handler<typeof calls.prepareResultImport> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await laboratoryOf(context, input.laboratoryId);
  const awaitsValuation = and(eq(samples.status, 'MEASURED'), eq(samples.tracingStatus, 'INITIAL'));
  const rows = await db
    .select({
      sample: {
        id: samples.id,
        status: samples.status,
        tracingStatus: samples.tracingStatus,
        fieldName: samples.fieldName,
        depthTopCm: samples.depthTopCm,
        depthCm: samples.depthCm,
        vegetableType: samples.vegetableType,
        packageId: samples.packageId,
      },
      area: areas.name,
      client: organizations.name,
      kit: kits.code,
      folio: analyses.folio,
      drafted: revisions.stage,
    })
    .from(samples)
    .innerJoin(organizations, eq(organizations.id, samples.organizationId))
    .innerJoin(analyses, eq(analyses.id, samples.analysisId))
    .leftJoin(areas, eq(areas.id, samples.areaId))
    .leftJoin(kits, eq(kits.id, samples.kitId))
    .leftJoin(revisions, and(eq(revisions.sampleId, samples.id), isNull(revisions.publishedAt)))
    .where(
      and(
        eq(samples.laboratoryId, laboratoryId),
        or(eq(samples.status, 'RECEIVED'), awaitsValuation, isNotNull(revisions.id)),
      ),
    )
    .orderBy(asc(samples.receivedAt), samples.id);

  const open = rows.flatMap(({ sample, area, client, kit, folio, drafted }) => {
    if (sample.status === 'REJECTED') return [];
    const identity = {
      _id: sample.id,
      name: sampleName(area, sample.fieldName),
      client,
      kit: kit ?? '',
      folio,
      depth: depthOf(sample.depthTopCm, sample.depthCm),
      isPlant: Boolean(sample.vegetableType),
      packageId: sample.packageId,
    };
    const stages: ResultStage[] = drafted ? [drafted] : [];
    if (sample.status === 'RECEIVED') stages.push('measure');
    if (sample.status === 'MEASURED' && sample.tracingStatus === 'INITIAL')
      stages.push('valuation');
    return stages.map((stage) => ({ ...identity, stage, hasDraft: stage === drafted }));
  });
  const ordered = await db
    .select({ _id: packages.id, testIds: packages.testIds })
    .from(packages)
    .where(inArray(packages.id, [...new Set(open.flatMap(({ packageId }) => packageId ?? []))]));
  return { samples: open, packages: ordered, mappings: await mappingsOf(db, laboratoryId) };
};

export const getImportDrafts: Handler<typeof calls.getImportDrafts> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await laboratoryOf(context, input.laboratoryId);
  const rows = await db
    .select({ draft: revisions })
    .from(revisions)
    .innerJoin(samples, eq(samples.id, revisions.sampleId))
    .where(
      and(
        inArray(samples.id, input.sampleIds),
        eq(samples.laboratoryId, laboratoryId),
        eq(revisions.stage, input.stage),
        isNull(revisions.publishedAt),
      ),
    );
  const drafts = rows.map(({ draft }) => draft);
  const readingsOf = await readingsOfRevisions(db, drafts);
  const valuationOf = input.stage === 'valuation' ? await loadValuations(db, drafts) : null;
  return {
    drafts: drafts.map((draft) => ({
      sampleId: draft.sampleId,
      readings: readingsOf(draft),
      texture: draft.texture,
      comment: draft.comment,
      valuation: valuationOf?.(draft) ?? null,
    })),
  };
};
