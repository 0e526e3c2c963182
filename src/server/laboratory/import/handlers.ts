import { and, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/imports';
import * as saving from '../../../contract/laboratory/laboratory';
import type { InputOf, ReplyOf } from '../../../contract/toolkit';
import type { CatalogueTest } from '../../../domain/readings/levels';
import type { ResultStage } from '../../../domain/results';
import { lockRows, only } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context, ContextOf, PreparedHandler } from '../../platform/http/handler';
import { validInput } from '../../platform/http/input';
import { testsOf } from '../catalogue/tests';
import { latestRevision, type Revision } from '../drafts';
import { saveValuation } from '../valuation';
import { loadValuations } from '../../results/valuations';
import { laboratoryOf } from '../laboratory';
import { rememberMapping } from './mappings';
import { addMeasurements, readMeasurements, type Imported } from './measurements';
import { mergeValuation } from './merge';

async function draftOf(
  { db }: Context,
  sampleId: string,
  stage: ResultStage,
): Promise<Revision | null> {
  const latest = await latestRevision(db, sampleId, stage);
  return latest && !latest.publishedAt ? latest : null;
}

interface Read {
  laboratoryId: string;
  catalogue: CatalogueTest[];
  measurements: Imported[];
}

async function save(
  context: ContextOf<typeof calls.importResults>,
  { laboratoryId, catalogue, measurements }: Read,
): Promise<ReplyOf<typeof calls.importResults>> {
  const { db, input } = context;
  const { valuations = [], mapping } = input;
  const ids = [...measurements, ...valuations].map(({ sampleId }) => sampleId);
  const named = and(inArray(samples.id, ids), eq(samples.laboratoryId, laboratoryId));
  const locked = await lockRows(db, samples, named);
  const sampleOf = (sampleId: string) => only(locked.filter(({ id }) => id === sampleId));

  const measured = measurements.map(({ sampleId }) => sampleOf(sampleId));
  await addMeasurements(context, measured, measurements, catalogue);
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
}

export const importResults: PreparedHandler<typeof calls.importResults> = {
  async prepare(request) {
    const { db, input } = request;
    const laboratoryId = await laboratoryOf(request, input.laboratoryId);
    const catalogue = await testsOf(db, laboratoryId);
    const measurements = readMeasurements(input.measurements ?? [], catalogue);
    return (context) => save(context, { laboratoryId, catalogue, measurements });
  },
};
