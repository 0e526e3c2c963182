import { and, eq, inArray } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/imports';
import * as saving from '../../../contract/laboratory/laboratory';
import type { InputOf } from '../../../contract/toolkit';
import { describerFor, mergeReadings } from '../../../domain/readings/entries';
import type { ResultStage } from '../../../domain/results';
import { only } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { validInput } from '../../platform/http/input';
import { testsOf } from '../catalogue/tests';
import { readingsFrom, readingsIn } from '../draft-readings';
import { latestRevision, openDraft, type Revision } from '../drafts';
import { specifiedReadings, writeMeasurement } from '../measurement';
import { saveValuation } from '../valuation';
import { loadValuations } from '../../results/valuations';
import { laboratoryOf } from '../laboratory';
import { rememberMapping } from './mappings';
import { mergeValuation } from './merge';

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
