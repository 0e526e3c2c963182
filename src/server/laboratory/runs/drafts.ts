/** Puts runs' results into their samples' drafts. */
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { groupBy } from '../../../domain/group';
import { readingOf } from '../../../domain/readings/entries';
import { entryKey, testKey } from '../../../domain/readings/identity';
import type { Reading, Test } from '../../../domain/readings/reading';
import type { RunValue } from '../../../domain/runs/amounts';
import { formatFor } from '../../../i18n/format';
import { runWords } from '../../../i18n/runs';
import type { Queries } from '../../platform/db/database';
import { idsOf, type Row } from '../../platform/db/rows';
import { revisions, runResults, runs } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import type { SampleRow } from '../../sampling/samples/status';
import { isOpen, loadSheets, saveSheets, type Sheet, type SheetChange } from '../sheets';
import { organismKey } from './holds';

type Result = Row<typeof runResults> & { described: Test };

/** All the results of one test of one sample, oldest first. */
type History = Result[];

const standingIn = (history: History): Result | undefined => history.findLast(({ value }) => value);

/** A change to a run that a later one has replaced changes no draft. */
function isWaiting(history: History): boolean {
  const from = history.findLastIndex(({ value }) => value);
  return history.slice(Math.max(0, from)).some(({ revisionId }) => revisionId === null);
}

async function historiesOf(db: Queries, sampleIds: string[]): Promise<History[]> {
  const stored = await db.select().from(runResults).where(inArray(runResults.sampleId, sampleIds));
  const byRun = groupBy(stored, ({ runId }) => runId);
  const inOrder = await db
    .select({ id: runs.id, targets: runs.targets })
    .from(runs)
    .where(inArray(runs.id, [...byRun.keys()]))
    .orderBy(runs.importedAt, runs.id);
  const results = inOrder.flatMap(({ id, targets }) =>
    (byRun.get(id) ?? []).flatMap((result) => {
      const described = targets.find(({ test }) => test?.test === result.test)?.test;
      return described ? { ...result, described } : [];
    }),
  );
  return [...groupBy(results, ({ sampleId, test }) => `${sampleId} ${organismKey(test)}`).values()];
}

function asReading({ outcome, value, qualifier, cq, unit }: RunValue, test: Test): Reading {
  const given = {
    value: value ?? undefined,
    qualifier: qualifier ?? undefined,
    cq: cq ?? undefined,
  };
  return readingOf(
    { test: test.test, outcome, ...given },
    value === null ? test : { ...test, unit },
  );
}

/** A run that gives only a Cq leaves an amount that was typed or came from a sheet. */
function withHistory(readings: readonly Reading[], history: History): Reading[] {
  const keys = new Set(history.map(({ described }) => entryKey(described)));
  const others = readings.filter((reading) => !keys.has(entryKey(reading)));
  const standing = standingIn(history);
  if (!standing?.value || standing.decision === 'retest') return others;

  const added = asReading(standing.value, standing.described);
  const old = readings.find((reading) => entryKey(reading) === entryKey(added));
  const isTyped =
    old?.outcome === 'amount' && history.every(({ givenAmount }) => givenAmount !== old.value);
  return [...others, isTyped && added.outcome === 'detected' ? { ...old, cq: added.cq } : added];
}

/** The tests that were published as pending, and that no longer wait for a retest. */
function answeredIn({ readings }: Sheet, histories: History[]): string[] {
  const pending = new Set(readings.filter(({ isPending }) => isPending).map(testKey));
  return histories
    .flatMap((history) => standingIn(history) ?? [])
    .filter(({ test, decision }) => decision !== 'retest' && pending.has(organismKey(test)))
    .map(({ test }) => test);
}

async function noteStanding(db: Queries, sampleIds: string[], histories: History[]): Promise<void> {
  const standing = histories.flatMap((history) => standingIn(history)?.id ?? []);
  const { id, sampleId, value, published } = runResults;
  const ofSamples = inArray(sampleId, sampleIds);
  await db.delete(runResults).where(and(ofSamples, isNull(value), isNull(published)));
  await db
    .update(runResults)
    .set({ isStanding: sql`${id} = any(${sql.param(standing)})` })
    .where(ofSamples);
}

async function noteWritten(db: Queries, written: Result[]): Promise<void> {
  const draft = db
    .select({ id: revisions.id })
    .from(revisions)
    .where(
      and(
        eq(revisions.sampleId, runResults.sampleId),
        eq(revisions.stage, 'measure'),
        isNull(revisions.publishedAt),
      ),
    );
  await db
    .update(runResults)
    .set({
      revisionId: sql`(${draft})`,
      givenAmount: sql`(${runResults.value} ->> 'value')::float8`,
    })
    .where(sql`${runResults.id} = any(${sql.param(idsOf(written))})`);
}

/**
 * Gives locked samples' drafts the results that wait for them, and returns those drafts' ids. A
 * published sample waits for a correction, except that the results in `added` open one, as does
 * an answer to what was published as pending.
 */
export async function updateDrafts(
  context: Context,
  samples: readonly SampleRow[],
  added: readonly { sampleId: string; test: string }[] = [],
): Promise<string[]> {
  const { db, locale } = context;
  const sampleIds = idsOf(samples);
  const histories = await historiesOf(db, sampleIds);
  if (histories.length === 0) return [];
  const waiting = groupBy(histories.filter(isWaiting), ([first]) => first?.sampleId);
  const addedTo = groupBy(added, ({ sampleId }) => sampleId);
  const t = await runWords.load(locale.language);
  const { list } = formatFor(locale.language);

  const sheets = await loadSheets(
    db,
    samples.filter(({ id, status }) => waiting.has(id) && status !== 'REJECTED'),
  );
  const changes = sheets.flatMap((sheet): SheetChange | [] => {
    const own = waiting.get(sheet.sample.id) ?? [];
    const fresh = addedTo.get(sheet.sample.id)?.map(({ test }) => test);
    const answered = answeredIn(sheet, own);
    if (!fresh && answered.length === 0 && !isOpen(sheet)) return [];
    const reason = fresh
      ? t('laterResult', { tests: list(fresh) })
      : t('pendingAnswered', { tests: list(answered) });
    const readings = own.reduce<readonly Reading[]>(withHistory, sheet.readings);
    return { sheet, readings, reason };
  });
  const drafts = await saveSheets(context, changes);
  await noteWritten(db, [...drafts.keys()].flatMap((id) => waiting.get(id) ?? []).flat());
  await noteStanding(db, sampleIds, histories);
  return [...drafts.values()];
}
