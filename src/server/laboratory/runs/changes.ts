import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/runs';
import { can } from '../../../domain/abilities';
import { testKey } from '../../../domain/readings/identity';
import type { Member } from '../../../domain/runs/amounts';
import { isHeld, isPoor } from '../../../domain/runs/flags';
import { wellKey } from '../../../domain/runs/wells';
import { fold } from '../../../domain/text';
import { recordEvents } from '../../accounts/audit/record';
import { nextRevision } from '../../platform/db/revisions';
import { find, hasRow, idsOf, updateRow } from '../../platform/db/rows';
import { labTests, runResults, runs } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { benchEvent, recordLaboratory } from '../events';
import { loadSheets, lockSamples } from '../sheets';
import { listedAs, membersFrom, organismsOf } from './checks';
import { updateDrafts } from './drafts';
import { holdsOf, organismKey } from './holds';
import { evaluationOf, renewResults, type RunRow } from './results';

/** Locks a run and counts an edit of it, unless that started from an older revision. */
async function editRun(
  { db }: Context,
  { runId, revision: base }: { runId: string; revision?: number },
): Promise<RunRow> {
  const run = await find(db, runs, runId, { lock: true });
  await updateRow(db, runs, runId, { revision: nextRevision(run, base) });
  return run;
}

const samplesOf = ({ members }: Pick<RunRow, 'members'>): string[] =>
  members.flatMap(({ sampleId }) => sampleId ?? []);

/** A flag follows its name to another sample, but only a manager may leave it on none. */
async function refuseDroppedFlags(
  { db, caller }: Context,
  run: RunRow,
  members: Member[],
): Promise<void> {
  if (can(caller, 'manageLab')) return;
  const unmatched = run.members.filter(({ name }) =>
    members.some((member) => member.name === name && !member.sampleId),
  );
  const holds = [...(await holdsOf(db, samplesOf({ members: unmatched }))).values()].flat();
  if (holds.some((hold) => hold.runId === run.id && isHeld(hold))) throw new Refusal('flagged');
}

export const updateRun: Handler<typeof calls.updateRun> = async (context) => {
  const { db, input } = context;
  const run = await editRun(context, input);
  const changes = {
    name: input.name,
    members: await membersFrom(db, run, input.members),
    preparation: input.preparation ?? null,
  };
  await refuseDroppedFlags(context, run, changes.members);
  await updateRow(db, runs, run.id, changes);
  await renewResults(context, { ...run, ...changes }, { isEntry: true });
  return { runId: run.id };
};

export const leaveOutWells: Handler<typeof calls.leaveOutWells> = async (context) => {
  const { db, input } = context;
  const run = await editRun(context, input);
  if (!run.importedAt) throw new Refusal('wrong_status');
  const keys = new Set(input.wells.map(wellKey));
  const chosen = run.wells.filter((well) => keys.has(wellKey(well)));
  if (chosen.length < keys.size) throw Refusal.ofField('wells', 'not_allowed');
  const leftOut = input.restore ? null : input.reason;
  const wells = run.wells.map((well) => (chosen.includes(well) ? { ...well, leftOut } : well));
  await updateRow(db, runs, run.id, { wells });

  // A standard or a control bears on every sample.
  const members = run.members.filter(({ name }) =>
    chosen.some((well) => well.kind !== 'sample' || well.name === name),
  );
  const action = input.restore ? 'wells_restored' : 'wells_left_out';
  const positions = [...new Set(chosen.map(({ position }) => position))].join(', ');
  const reason = `${run.name} · ${positions}: ${input.reason}`;
  await recordEvents(
    context,
    samplesOf({ members }).map((sampleId) => benchEvent(sampleId, action, reason)),
  );
  await renewResults(context, { ...run, wells }, { isEntry: false });
  return { runId: run.id };
};

export const keepCurve: Handler<typeof calls.keepCurve> = async ({ db, input, now }) => {
  const run = await find(db, runs, input.runId);
  const isIt = (name: string): boolean => fold(name) === fold(input.target);
  const fitted = evaluationOf(run).curves.find(({ target, isKept }) => isIt(target) && !isKept);
  const test = run.targets.find(({ name }) => isIt(name))?.test;
  const listed = test && listedAs(await organismsOf(db, run.laboratoryId), test.test);
  if (!fitted || !listed) throw Refusal.ofField('target', 'not_allowed');
  if (isPoor(fitted, run.limits)) throw new Refusal('flagged');
  const { target, isKept, ...curve } = fitted;
  await updateRow(db, labTests, listed.id, {
    curve: { ...curve, run: run.name, keptAt: now.toISOString() },
  });
  return { runId: run.id };
};

export const discardRun: Handler<typeof calls.discardRun> = async (context) => {
  const { db, caller, input } = context;
  const run = await find(db, runs, input.runId, { lock: true });
  if (run.importedAt) {
    if (!can(caller, 'manageLab')) throw new Refusal('forbidden');
    if (!input.reason) throw Refusal.ofField('reason', 'required');
    await renewResults(context, { ...run, members: [] }, { isEntry: false });
    const resting = and(eq(runResults.runId, run.id), isNotNull(runResults.published));
    if (await hasRow(db, runResults, resting)) throw new Refusal('run_published');
    const reason = `${run.name}: ${input.reason}`;
    await recordLaboratory(context, run.laboratoryId, 'run_discarded', reason);
  }
  await db.delete(runs).where(eq(runs.id, run.id));
  return { success: true };
};

export const decideReadings: Handler<typeof calls.decideReadings> = async (context) => {
  const { db, input } = context;
  const { decision, reason = '' } = input;
  const run = await editRun(context, input);
  const samples = await lockSamples(db, input.sampleIds);
  const ofRun = await db
    .select()
    .from(runResults)
    .where(and(eq(runResults.runId, run.id), inArray(runResults.sampleId, input.sampleIds)));
  const key = organismKey(input.test);
  const own = ofRun.filter(({ test, isStanding }) => isStanding && organismKey(test) === key);
  if (own.length < samples.length) throw new Refusal('wrong_status');
  const changed = own.filter((result) => result.decision !== decision);

  // Accepting what was to be retested brings its reading back, unless one has been typed since.
  const sheets = await loadSheets(db, samples);
  const lacking = sheets.filter(
    ({ readings }) => !readings.some((one) => testKey(one) === key && !one.isPending),
  );
  const toWrite = changed.filter(
    (result) =>
      decision === 'retest' ||
      (result.decision === 'retest' && lacking.some(({ sample }) => sample.id === result.sampleId)),
  );
  const among = (some: typeof own) => inArray(runResults.id, idsOf(some));
  await db.update(runResults).set({ decision, reason }).where(among(changed));
  await db.update(runResults).set({ revisionId: null }).where(among(toWrite));
  await recordEvents(
    context,
    changed.map(({ sampleId, test }) =>
      benchEvent(
        sampleId,
        decision === 'retest' ? 'retest' : 'flag_accepted',
        [`${test} · ${run.name}`, reason].filter(Boolean).join(': '),
      ),
    ),
  );
  await updateDrafts(context, samples);
  return { count: changed.length };
};
