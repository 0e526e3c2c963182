import { eq } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory';
import { find } from '../db/rows';
import { revisions, samples } from '../db/schema';
import type { Handler } from '../http/handler';
import { Refusal } from '../http/refusal';
import { isBlank, loadMeasurements } from '../results/measurements';
import { loadSample } from '../samples/queries';
import { moveSample } from '../samples/status';
import { latestRevision, STAGE_STATUSES } from './drafts';

export const publishResult: Handler<typeof calls.publishResult> = async (context) => {
  const { db, input, caller, now } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const draft = await latestRevision(db, sample.id, input.stage);
  if (!draft || draft.publishedAt) throw new Refusal('wrong_status');
  const measurementOf = await loadMeasurements(db, [draft]);
  if (isBlank(measurementOf(draft))) throw new Refusal('nothing_to_publish');

  await moveSample(context, sample, STAGE_STATUSES[input.stage].published);
  await db
    .update(revisions)
    .set({ publishedAt: now, publishedBy: caller.userId })
    .where(eq(revisions.id, draft.id));
  return { sample: await loadSample(db, sample.id) };
};
