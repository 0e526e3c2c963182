import type * as calls from '../../contract/laboratory/laboratory';
import { recordEvent } from '../accounts/audit/record';
import type { Queries } from '../platform/db/database';
import { find, updateRow } from '../platform/db/rows';
import { revisions, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { announce } from '../accounts/notifications/announce';
import { isBlankMeasurement, loadMeasurements } from '../results/measurements';
import { isBlankValuation, loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import { moveSample } from '../sampling/samples/status';
import { checkSaves, latestRevision, STAGE_STATUSES, type Revision } from './drafts';

async function isBlank(db: Queries, draft: Revision): Promise<boolean> {
  return draft.stage === 'measure'
    ? isBlankMeasurement((await loadMeasurements(db, [draft]))(draft))
    : isBlankValuation((await loadValuations(db, [draft]))(draft));
}

export const publishResult: Handler<typeof calls.publishResult> = async (context) => {
  const { db, input, caller, now } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const draft = await latestRevision(db, sample.id, input.stage);
  if (!draft || draft.publishedAt) throw new Refusal('wrong_status');
  checkSaves(draft, input.saves);
  if (await isBlank(db, draft)) throw new Refusal('nothing_to_publish');

  if (draft.number === 1) {
    await moveSample(context, sample, STAGE_STATUSES[input.stage].published);
  } else {
    await recordEvent(context, {
      subject: 'sample',
      subjectId: sample.id,
      organizationId: sample.organizationId,
      action: 'corrected',
      reason: draft.reason,
    });
  }
  await updateRow(db, revisions, draft.id, { publishedAt: now, publishedBy: caller.userId });
  await announce(context, draft.number === 1 ? 'published' : 'corrected', sample);
  return { sample: await loadSample(db, sample.id) };
};
