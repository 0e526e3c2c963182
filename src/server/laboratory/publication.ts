import { inArray } from 'drizzle-orm';
import type * as batches from '../../contract/laboratory/batches';
import type * as calls from '../../contract/laboratory/laboratory';
import { groupBy } from '../../domain/group';
import { rated } from '../../domain/readings/levels';
import { pendingAmong } from '../../domain/readings/pending';
import type { ResultStage } from '../../domain/results';
import { fullName } from '../../domain/text';
import { farmEvent, recordEvents } from '../accounts/audit/record';
import { find } from '../platform/db/rows';
import { laboratories, revisions, users } from '../platform/db/schema';
import type { Context, Handler } from '../platform/http/handler';
import { Refusal } from '../platform/http/refusal';
import { queueWebhooks } from '../platform/webhooks/queue';
import { currentLetterhead } from '../results/letterheads';
import { isBlankValuation, loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import { moveSamples } from '../sampling/samples/status';
import { announcePublished } from './announcing';
import { testsOf } from './catalogue/tests';
import { publishReadings } from './draft-readings';
import { STAGE_STATUSES, type Revision } from './drafts';
import { holdsOf, isHeldBack, notePublished, retestsOf } from './runs/holds';
import { isOpen, loadSheets, lockSamples, type Sheet } from './sheets';

type Asked = readonly { sampleId: string; saves?: number }[];
type Held = { sampleId: string; reason: batches.HeldReason }[];
type Draft = Sheet & { revision: Revision };

/** Gives a way to tell why a draft of these may not be published, if it may not. */
async function objectionTo(
  { db, caller }: Context,
  laboratoryId: string,
  drafts: readonly Draft[],
  asked: Asked,
): Promise<(draft: Draft) => batches.HeldReason | null> {
  const seen = new Map(asked.map(({ sampleId, saves }) => [sampleId, saves]));
  const laboratory = await find(db, laboratories, laboratoryId);
  const holds = await holdsOf(db, [...seen.keys()]);
  const valuations = drafts.map(({ revision }) => revision).filter((r) => r.stage === 'valuation');
  const valuationOf = await loadValuations(db, valuations);

  return ({ sample, revision, readings }) => {
    if ((seen.get(sample.id) ?? revision.saves) !== revision.saves) return 'edit_conflict';
    const isBlank =
      revision.stage === 'valuation'
        ? isBlankValuation(valuationOf(revision))
        : readings.length === 0 && !revision.texture;
    if (isBlank) return 'nothing_to_publish';
    if (revision.stage === 'measure' && isHeldBack(readings, holds.get(sample.id)))
      return 'flagged';
    const isOwn = laboratory.needsSecondPerson && revision.enteredBy.includes(caller.userId);
    return isOwn ? 'own_entry' : null;
  };
}

async function publishDrafts(
  context: Context,
  laboratoryId: string,
  stage: ResultStage,
  drafts: readonly Draft[],
): Promise<void> {
  const { db, unscoped, caller, now } = context;
  if (stage === 'measure') {
    const catalogue = await testsOf(db, laboratoryId);
    const retestsIn = await retestsOf(
      db,
      drafts.map(({ sample }) => sample.id),
    );
    await publishReadings(
      context,
      drafts.map(({ sample, revision, readings }) => ({
        sample,
        draftId: revision.id,
        readings: [
          ...rated(readings, catalogue, sample.crop),
          ...pendingAmong(retestsIn(sample.id), readings),
        ],
      })),
    );
    await notePublished(db, drafts);
  }
  const first = drafts.filter(({ revision }) => revision.number === 1).map(({ sample }) => sample);
  const corrections = drafts.filter(({ revision }) => revision.number > 1);
  await moveSamples(context, first, STAGE_STATUSES[stage].published);
  const events = corrections.map(({ sample, revision }) =>
    farmEvent('sample', sample, 'corrected', { reason: revision.reason }),
  );
  await recordEvents(context, events);
  const letterheadId = (await currentLetterhead(db, laboratoryId))?.id ?? null;
  const publisherName = fullName(await find(unscoped, users, caller.userId));
  const ids = drafts.map(({ revision }) => revision.id);
  await db
    .update(revisions)
    .set({
      publishedAt: now,
      publishedBy: caller.userId,
      publisherName,
      letterheadId,
      isUnannounced: true,
    })
    .where(inArray(revisions.id, ids));
  const correctionIds = corrections.map(({ revision }) => revision.id);
  const firstIds = ids.filter((id) => !correctionIds.includes(id));
  await queueWebhooks(context, 'result.published', firstIds);
  await queueWebhooks(context, 'result.corrected', correctionIds);
}

/** The one way that anything is published. Gives those that were not, each with the reason. */
async function publish(context: Context, stage: ResultStage, asked: Asked): Promise<Held> {
  const { db } = context;
  const ids = asked.map(({ sampleId }) => sampleId);
  const sheets = await loadSheets(db, await lockSamples(db, ids), stage);
  const isDraft = (sheet: Sheet): sheet is Draft => Boolean(sheet.revision) && isOpen(sheet);
  const held: Held = sheets
    .filter((sheet) => !isDraft(sheet))
    .map(({ sample }) => ({
      sampleId: sample.id,
      reason: 'wrong_status',
    }));

  // An administrator's batch may span laboratories.
  const byLaboratory = groupBy(sheets.filter(isDraft), ({ sample }) => sample.laboratoryId ?? '');
  for (const [laboratoryId, drafts] of byLaboratory) {
    const byObjection = groupBy(drafts, await objectionTo(context, laboratoryId, drafts, asked));
    for (const [reason, own] of byObjection) {
      if (reason) held.push(...own.map(({ sample }) => ({ sampleId: sample.id, reason })));
      else await publishDrafts(context, laboratoryId, stage, own);
    }
  }
  return held;
}

export const publishResult: Handler<typeof calls.publishResult> = async (context) => {
  const { db, input } = context;
  const [held] = await publish(context, input.stage, [input]);
  if (held) throw new Refusal(held.reason);
  await announcePublished(context);
  return { sample: await loadSample(db, input.sampleId) };
};

export const publishBatch: Handler<typeof batches.publishBatch> = async (context) => {
  const { stage = 'measure', samples, hasMore } = context.input;
  const held = await publish(context, stage, samples);
  if (!hasMore) await announcePublished(context);
  const heldIds = new Set(held.map(({ sampleId }) => sampleId));
  return {
    held,
    published: samples.map(({ sampleId }) => sampleId).filter((id) => !heldIds.has(id)),
  };
};
