import type * as calls from '../../contract/laboratory/laboratory';
import { recordEvent } from '../accounts/audit/record';
import { find, updateRow } from '../platform/db/rows';
import { revisions, samples } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { announce } from '../accounts/notifications/announce';
import { isBlankValuation, loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import { moveSample, type SampleRow } from '../sampling/samples/status';
import { testsOf } from './catalogue/tests';
import { publishReadings, readingsIn } from './draft-readings';
import { checkSaves, latestRevision, STAGE_STATUSES, type Revision } from './drafts';

async function publishValues(context: Context, sample: SampleRow, draft: Revision): Promise<void> {
  const { db } = context;
  if (draft.stage === 'valuation') {
    if (isBlankValuation((await loadValuations(db, [draft]))(draft)))
      throw new Refusal('nothing_to_publish');
    return;
  }
  const readings = await readingsIn(db, sample, draft, await testsOf(db, sample.laboratoryId));
  if (readings.length === 0 && !draft.texture) throw new Refusal('nothing_to_publish');
  await publishReadings(context, sample, draft.id, readings);
}

export const publishResult: Handler<typeof calls.publishResult> = async (context) => {
  const { db, input, caller, now } = context;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  const draft = await latestRevision(db, sample.id, input.stage);
  if (!draft || draft.publishedAt) throw new Refusal('wrong_status');
  checkSaves(draft, input.saves);
  await publishValues(context, sample, draft);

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
