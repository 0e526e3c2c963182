/** Keeps a run's results in step with its wells. */
import { eq } from 'drizzle-orm';
import { groupBy } from '../../../domain/group';
import { newId } from '../../../domain/ids';
import { isSameValue, isUsed, valueOf } from '../../../domain/runs/amounts';
import { evaluate, type Evaluation } from '../../../domain/runs/evaluation';
import { recordEvents, type NewEvent } from '../../accounts/audit/record';
import { insertMany } from '../../platform/db/bulk';
import type { Row } from '../../platform/db/rows';
import { runResults, type runs } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { benchEvent } from '../events';
import { lockSamples, noteEntry } from '../sheets';
import { updateDrafts } from './drafts';

export type RunRow = Row<typeof runs>;
type Result = Row<typeof runResults>;
type Said = Pick<Result, 'sampleId' | 'test' | 'value' | 'flags'>;

export function evaluationOf({ wells, targets, limits, importedAt }: RunRow): Evaluation {
  return evaluate(importedAt ? wells : [], importedAt ? targets.filter(isUsed) : [], limits);
}

function saidBy(run: RunRow): Said[] {
  const members = new Map(run.members.map((member) => [member.name, member]));
  return evaluationOf(run).findings.flatMap((finding) => {
    const member = members.get(finding.sample);
    const test = run.targets.find(({ name }) => name === finding.target)?.test?.test;
    if (!member?.sampleId || !test) return [];
    const value = valueOf(finding, run.preparation, member);
    return { sampleId: member.sampleId, test, value, flags: finding.flags };
  });
}

const keyOf = ({ sampleId, test }: Said): string => `${sampleId} ${test}`;

/** An acceptance covers only what the manager saw. A retest stands until the flags have gone. */
function keepsDecision(old: Result, now: Said): boolean {
  if (old.decision === 'retest') return now.flags.length > 0 || old.flags.length === 0;
  const isAsSeen = now.value?.cq
    ? old.value?.cq === now.value.cq
    : isSameValue(old.value, now.value);
  return isAsSeen && now.flags.every((flag) => old.flags.includes(flag));
}

function renewed(runId: string, old: Result | undefined, now: Said): Result {
  const undecided = { decision: null, reason: '' };
  if (!old) {
    const unused = { isStanding: false, revisionId: null, givenAmount: null, published: null };
    return { id: newId(), runId, ...now, ...undecided, ...unused };
  }
  const next = { ...old, ...now, ...(!keepsDecision(old, now) && undecided) };
  const isSame =
    isSameValue(old.value, now.value) &&
    (old.decision === 'retest') === (next.decision === 'retest');
  return isSame ? next : { ...next, revisionId: null };
}

function custodyOf(run: RunRow, results: Result[], before: Map<string, Result>): NewEvent[] {
  const known = new Set([...before.values()].map(({ sampleId }) => sampleId));
  return [...groupBy(results, ({ sampleId }) => sampleId)].flatMap(([sampleId, own]) => {
    const raised = own.flatMap((result) =>
      result.flags
        .filter((flag) => !before.get(keyOf(result))?.flags.includes(flag))
        .map((flag) => benchEvent(sampleId, flag, `${result.test} · ${run.name}`)),
    );
    if (!known.has(sampleId)) return [benchEvent(sampleId, 'run_imported', run.name), ...raised];
    const isGone =
      own.every(({ value }) => !value) && own.some((one) => before.get(keyOf(one))?.value);
    return isGone ? [benchEvent(sampleId, 'run_withdrawn', run.name)] : raised;
  });
}

/**
 * Works out a locked run's results again, and brings its samples' drafts up to date. With `isEntry`,
 * the caller counts as having entered the values that change.
 */
export async function renewResults(
  context: Context,
  run: RunRow,
  { isEntry }: { isEntry: boolean },
): Promise<void> {
  const { db, unscoped } = context;
  const ofRun = eq(runResults.runId, run.id);
  const said = new Map(saidBy(run).map((one) => [keyOf(one), one]));
  const earlier = await db.select({ sampleId: runResults.sampleId }).from(runResults).where(ofRun);
  const samples = await lockSamples(
    db,
    [...earlier, ...said.values()].map(({ sampleId }) => sampleId),
  );

  const stored = await db.delete(runResults).where(ofRun).returning();
  const before = new Map(stored.map((result) => [keyOf(result), result]));
  const silent = stored
    .filter((old) => !said.has(keyOf(old)))
    .map(({ sampleId, test }): Said => ({ sampleId, test, value: null, flags: [] }));
  const results = [...said.values(), ...silent].map((now) =>
    renewed(run.id, before.get(keyOf(now)), now),
  );
  await insertMany(unscoped, runResults, results);
  await recordEvents(context, custodyOf(run, results, before));

  const added = results.filter((result) => !before.has(keyOf(result)));
  const draftIds = await updateDrafts(context, samples, added);
  if (isEntry) await noteEntry(context, draftIds);
}
