import { eq } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/laboratory';
import { recordEvent } from '../accounts/audit/record';
import { find, insertRow } from '../platform/db/rows';
import { revisions, samples } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import type { SampleRow } from '../sampling/samples/status';
import { readingsIn, replaceReadings } from './draft-readings';
import { latestRevision, type Revision } from './drafts';
import { benchEvent } from './events';
import { updateDrafts } from './runs/drafts';
import { noteEntry } from './sheets';
import { writeValuation } from './valuation';

async function copyValues(
  context: Context,
  sample: SampleRow,
  from: Revision,
  revisionId: string,
): Promise<void> {
  const { db } = context;
  if (from.stage === 'valuation') {
    return writeValuation(context, revisionId, (await loadValuations(db, [from]))(from));
  }
  const readings = await readingsIn(db, sample, from, []);
  await replaceReadings(context, [{ sample, draftId: revisionId, readings }]);
  // Its runs may have changed since it was published, and whoever takes that in has entered it.
  await noteEntry(context, await updateDrafts(context, [sample]));
}

export const openCorrection: Handler<typeof calls.openCorrection> = async (context) => {
  const { db, input, now } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const { id: sampleId } = sample;
  const published = await latestRevision(db, sampleId, input.stage);
  if (!published?.publishedAt) throw new Refusal('wrong_status');

  const { stage, number, saves, texture, comment } = published;
  const { reason } = input;
  const kept = { sampleId, stage, saves, texture, comment };
  const next = { ...kept, number: number + 1, reason, createdAt: now };
  const draft = await insertRow(db, revisions, next);
  await copyValues(context, sample, published, draft.id);
  await recordEvent(context, benchEvent(sampleId, 'correction_opened', reason));
  return { sample: await loadSample(db, sampleId) };
};

export const dropCorrection: Handler<typeof calls.dropCorrection> = async (context) => {
  const { db, input } = context;
  const { id: sampleId } = await find(db, samples, input.sampleId, { lock: true });
  const draft = await latestRevision(db, sampleId, input.stage);
  if (!draft || draft.publishedAt || draft.number === 1) throw new Refusal('wrong_status');

  await db.delete(revisions).where(eq(revisions.id, draft.id));
  await recordEvent(context, benchEvent(sampleId, 'correction_dropped'));
  return { sample: await loadSample(db, sampleId) };
};
