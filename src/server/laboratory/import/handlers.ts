import { and, asc, eq, inArray, isNotNull, isNull, or } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/imports';
import * as saving from '../../../contract/laboratory/laboratory';
import type { InputOf } from '../../../contract/toolkit';
import { describerFor, mergeReadings } from '../../../domain/readings/entries';
import type { ResultStage } from '../../../domain/results';
import { find, only } from '../../platform/db/rows';
import {
  analyses,
  areas,
  kits,
  laboratories,
  organizations,
  revisions,
  samples,
} from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { validInput } from '../../platform/http/input';
import { Refusal } from '../../platform/http/refusal';
import { testsOf } from '../catalogue/tests';
import { readingsFrom, readingsIn } from '../draft-readings';
import { latestRevision, openDraft, type Revision } from '../drafts';
import { specifiedReadings, writeMeasurement } from '../measurement';
import { saveValuation } from '../valuation';
import { loadValuations } from '../../results/valuations';
import { mappingsOf, rememberMapping } from './mappings';
import { mergeValuation } from './merge';

/** The longest waiting. More than any laboratory has on its benches. */
const MAX_OPEN_SAMPLES = 5000;

async function laboratoryOf({ db, caller }: Context, named: string | undefined): Promise<string> {
  const id = named ?? caller.laboratoryId;
  if (!id) throw Refusal.ofField('laboratoryId', 'required');
  return (await find(db, laboratories, id)).id;
}

export const prepareResultImport: Handler<typeof calls.prepareResultImport> = async (context) => {
  const { db, input } = context;
  const laboratoryId = await laboratoryOf(context, input.laboratoryId);
  const awaitsValuation = and(eq(samples.status, 'MEASURED'), eq(samples.tracingStatus, 'INITIAL'));
  const rows = await db
    .select({
      sample: samples,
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
    .orderBy(asc(samples.receivedAt), samples.id)
    .limit(MAX_OPEN_SAMPLES);

  const open = rows.flatMap(({ sample, area, client, kit, folio, drafted }) => {
    if (sample.status === 'REJECTED') return [];
    const identity = {
      _id: sample.id,
      name: area ?? sample.fieldName,
      client,
      kit: kit ?? '',
      folio,
    };
    const stages: ResultStage[] = drafted ? [drafted] : [];
    if (sample.status === 'RECEIVED') stages.push('measure');
    if (sample.status === 'MEASURED' && sample.tracingStatus === 'INITIAL')
      stages.push('valuation');
    return stages.map((stage) => ({ ...identity, stage, hasDraft: stage === drafted }));
  });
  return { samples: open, mappings: await mappingsOf(db, laboratoryId) };
};

async function draftOf(
  { db }: Context,
  sampleId: string,
  stage: ResultStage,
): Promise<Revision | null> {
  const latest = await latestRevision(db, sampleId, stage);
  return latest && !latest.publishedAt ? latest : null;
}

export const importResults: Handler<typeof calls.importResults> = async (context) => {
  const { db, input } = context;
  const { measurements = [], valuations = [], mapping } = input;
  const laboratoryId = await laboratoryOf(context, input.laboratoryId);
  const ids = [...measurements, ...valuations].map(({ sampleId }) => sampleId);
  // All at once and in one order, so that two imports of the same samples take turns.
  const locked = await db
    .select()
    .from(samples)
    .where(and(inArray(samples.id, ids), eq(samples.laboratoryId, laboratoryId)))
    .orderBy(samples.id)
    .for('no key update');
  const sampleOf = (sampleId: string) => only(locked.filter(({ id }) => id === sampleId));

  const catalogue = await testsOf(db, laboratoryId);
  const describe = describerFor(catalogue);
  for (const [row, added] of measurements.entries()) {
    const sample = sampleOf(added.sampleId);
    const draft = await openDraft(context, sample, 'measure', undefined);
    const pathOf = (index: number): string => `measurements.${row}.readings.${index}.test`;
    const given = [
      ...specifiedReadings(added, describe),
      ...readingsFrom(added.readings ?? [], describe, pathOf),
    ];
    await writeMeasurement(context, sample, draft, {
      readings: mergeReadings(await readingsIn(db, sample, draft, catalogue), given),
      texture: added.texture ?? added.pCTests?.texture ?? draft.texture,
      comment: added.comment ?? draft.comment,
      depth: added.depth,
    });
  }
  for (const added of valuations) {
    const draft = await draftOf(context, sampleOf(added.sampleId).id, 'valuation');
    const merged = draft
      ? mergeValuation((await loadValuations(db, [draft]))(draft), added)
      : added;
    const values = validInput(saving.saveValuation, merged) as InputOf<typeof saving.saveValuation>;
    await saveValuation({ ...context, input: values });
  }
  if (mapping) await rememberMapping(db, laboratoryId, mapping);
  return { saved: ids.length };
};
