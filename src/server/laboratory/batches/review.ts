import { and, desc, eq, inArray, lt, ne } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type * as calls from '../../../contract/laboratory/batches';
import type { LabTest } from '../../../contract/laboratory/catalogue';
import { MAX_BATCH } from '../../../contract/laboratory/laboratory';
import type { Hold } from '../../../contract/laboratory/run';
import { dayIn } from '../../../domain/dates';
import { cellOf } from '../../../domain/readings/cells';
import { isImplausible, isLargeChange } from '../../../domain/readings/doubts';
import { entryKey, testKey } from '../../../domain/readings/identity';
import { rated } from '../../../domain/readings/levels';
import { isHeld } from '../../../domain/runs/flags';
import type { Queries } from '../../platform/db/database';
import { find, idsOf } from '../../platform/db/rows';
import { analyses, readings, runs, samples } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { isCurrent, type LoadedReading, type ReadingRow } from '../../results/readings/rows';
import { atBench, takesMeasurement } from '../bench';
import { testsOf } from '../catalogue/tests';
import { findLaboratory } from '../laboratory';
import { holdsOf, organismKey } from '../runs/holds';
import { loadSheets, type Sheet } from '../sheets';
import { columnsFor, type Columns } from './columns';

type Earlier = Pick<ReadingRow, 'value' | 'qualifier' | 'digits' | 'unit'>;

/** For each draft reading, the last that this laboratory published before it in its series. */
async function earlierThan(db: Queries, sheets: Sheet[]): Promise<Map<string, Earlier>> {
  const draftIds = sheets.flatMap(({ sample, revision }) => (sample.areaId && revision?.id) || []);
  const draft = alias(readings, 'draft');
  const { value, qualifier, digits, unit } = readings;
  const rows = await db
    .selectDistinctOn([draft.id], { id: draft.id, value, qualifier, digits, unit })
    .from(readings)
    .innerJoin(draft, and(eq(draft.areaId, readings.areaId), eq(draft.series, readings.series)))
    .where(
      and(
        inArray(draft.revisionId, draftIds),
        isCurrent,
        ne(readings.outcome, 'inconclusive'),
        lt(readings.takenAt, draft.takenAt),
      ),
    )
    .orderBy(draft.id, desc(readings.takenAt));
  return new Map(rows.map((row) => [row.id, row]));
}

/** A test that is ordered with no method is done once it has a value by any. */
function notDone(ordered: LabTest[], own: LoadedReading[]): LabTest[] {
  if (ordered.length === 0) return [];
  const done = new Set(own.flatMap((reading) => [entryKey(reading), reading.testKey]));
  return ordered.filter((test) => !done.has(test.method ? entryKey(test) : testKey(test)));
}

interface Reviewed {
  own: LoadedReading[];
  missing: LabTest[];
  holds: Hold[];
}

function cellsOf(
  { own, missing, holds }: Reviewed,
  { tests, indexOf }: Columns,
  earlier: Map<string, Earlier>,
): Pick<calls.BatchRow, 'cells' | 'doubts' | 'holds'> {
  const cells = tests.map(() => '');
  const doubts: calls.BatchRow['doubts'] = [];
  for (const reading of own) {
    const [column, before] = [indexOf(reading), earlier.get(reading.id)];
    cells[column] = cellOf(reading);
    if (isImplausible(reading, own)) doubts.push({ column, kind: 'implausible', before: '' });
    if (before && isLargeChange(before, reading))
      doubts.push({
        column,
        kind: 'large_change',
        before: `${before.digits} ${before.unit}`.trim(),
      });
  }
  for (const test of missing) doubts.push({ column: indexOf(test), kind: 'missing', before: '' });

  function columnOf({ test }: Hold): number {
    const reading = own.find((one) => one.testKey === organismKey(test));
    return reading
      ? indexOf(reading)
      : tests.findIndex((one) => testKey(one) === organismKey(test));
  }
  return { cells, doubts, holds: holds.map((hold) => ({ column: columnOf(hold), hold })) };
}

function urgency({ holds, doubts, hasValues }: calls.BatchRow): number {
  if (holds.some(({ hold }) => isHeld(hold))) return 0;
  if (!hasValues) return 3;
  return doubts.length > 0 ? 1 : 2;
}

export const getBatch: Handler<typeof calls.getBatch> = async (context) => {
  const { db, input, caller, locale } = context;
  const run = input.runId ? await find(db, runs, input.runId) : null;
  const laboratory = await findLaboratory(context, input.laboratoryId ?? run?.laboratoryId);
  const inRun = run?.members.flatMap(({ sampleId }) => sampleId ?? []);
  const waiting = await atBench(
    db,
    and(
      eq(samples.laboratoryId, laboratory.id),
      takesMeasurement,
      inRun && inArray(samples.id, inRun),
      input.folio ? eq(analyses.folio, input.folio) : undefined,
    ),
  );
  const wanted = waiting.filter(
    ({ sample: { receivedAt } }) =>
      !input.day || (receivedAt && dayIn(receivedAt, locale.timeZone) === input.day),
  );
  const shown = wanted.slice(0, MAX_BATCH);
  const given = shown.map(({ sample }) => sample);
  const sheets = await loadSheets(db, given);
  const catalogue = await testsOf(db, laboratory.id);
  const holds = await holdsOf(db, idsOf(given));

  const reviewed = shown.map(({ sample, ordered, ...facts }, index) => {
    const { revision, readings: stored = [] } = sheets[index] ?? {};
    const own = rated(stored, catalogue, sample.crop);
    const missing = notDone(
      catalogue.filter(({ _id }) => ordered.includes(_id)),
      own,
    );
    return { ...facts, sample, revision, own, missing, holds: holds.get(sample.id) ?? [] };
  });
  const held = new Set(reviewed.flatMap((one) => one.holds.map(({ test }) => organismKey(test))));
  // Any test may be entered for a sample that orders none in particular.
  const isOpenOrder = !run && shown.some(({ ordered }) => ordered.length === 0);
  const columns = columnsFor(
    reviewed.flatMap(({ own }) => own),
    [
      ...catalogue.filter((test) => isOpenOrder || held.has(testKey(test))),
      ...reviewed.flatMap(({ missing }) => missing),
    ],
  );
  const earlier = await earlierThan(db, sheets);
  const rows = reviewed.map((one) => ({
    ...one,
    ...cellsOf(one, columns, earlier),
    sampleId: one.sample.id,
    revision: one.revision?.number ?? 1,
    saves: one.revision?.saves ?? 0,
    hasValues: one.own.length > 0 || Boolean(one.revision?.texture),
    isOwn: laboratory.needsSecondPerson && Boolean(one.revision?.enteredBy.includes(caller.userId)),
  }));
  return {
    columns: columns.tests,
    rows: rows.sort((a, b) => urgency(a) - urgency(b)),
    more: wanted.length - shown.length,
  };
};
