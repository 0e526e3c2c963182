import { and, desc, eq, inArray, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import type * as calls from '../../../contract/laboratory/runs';
import { iso } from '../../../domain/dates';
import { fileReference } from '../../../domain/files';
import { groupBy } from '../../../domain/group';
import { depthOf } from '../../../domain/readings/sample-depth';
import { valueOf } from '../../../domain/runs/amounts';
import { USUAL_LIMITS } from '../../../domain/runs/flags';
import type { Queries } from '../../platform/db/database';
import { paged } from '../../platform/db/paging';
import { columnsBut, find, idsOf } from '../../platform/db/rows';
import { files, readings, revisions, runResults, runs, samples } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { atBench, takesMeasurement } from '../bench';
import { findLaboratory, laboratoryOf } from '../laboratory';
import { organismsOf } from './checks';
import { holdsOf } from './holds';
import { evaluationOf, type RunRow } from './results';

const testsIn = ({ targets }: Pick<RunRow, 'targets'>): string[] =>
  targets.flatMap(({ test }) => test?.test ?? []);

export const listRuns: Handler<typeof calls.listRuns> = async (context) => {
  const { db, input } = context;
  const query = db
    .select(columnsBut(runs, 'wells'))
    .from(runs)
    .where(eq(runs.laboratoryId, await laboratoryOf(context, input.laboratoryId)))
    .orderBy(desc(runs.createdAt), runs.id);
  const rows = await paged(query, input.page);
  const { runId, isStanding, decision, flags } = runResults;
  const ids = idsOf(rows);
  const undecided = await db
    .select({ runId })
    .from(runResults)
    .innerJoin(samples, eq(samples.id, runResults.sampleId))
    .where(
      and(
        inArray(runId, ids),
        isStanding,
        isNull(decision),
        sql`${flags} <> '{}'`,
        ne(samples.status, 'REJECTED'),
      ),
    );
  const flagged = groupBy(undecided, (result) => result.runId);
  return {
    runs: rows.map((run) => ({
      _id: run.id,
      name: run.name,
      createdAt: run.createdAt.toISOString(),
      importedAt: iso(run.importedAt),
      tests: testsIn(run),
      samples: run.members.length,
      flagged: flagged.get(run.id)?.length ?? 0,
    })),
  };
};

export const getRun: Handler<typeof calls.getRun> = async ({ db, input }) => {
  const run = await find(db, runs, input.runId);
  const { curves, flags, findings } = evaluationOf(run);
  const ids = run.members.flatMap(({ sampleId }) => sampleId ?? []);
  const benched = new Map(
    (await atBench(db, inArray(samples.id, ids))).map(({ sample, ...facts }) => [
      sample.id,
      { ...facts, status: sample.status },
    ]),
  );
  const members = new Map(run.members.map((member) => [member.name, member]));
  const results = await db.select().from(runResults).where(eq(runResults.runId, run.id));
  const file = run.fileId ? await find(db, files, run.fileId) : null;
  return {
    run: {
      ...run,
      _id: run.id,
      createdAt: run.createdAt.toISOString(),
      importedAt: iso(run.importedAt),
      file: file && { name: file.name, url: fileReference(file.id) },
      targets: run.targets.map(({ name, test, isInternal, kept }) => ({
        name,
        organism: test?.test ?? '',
        isInternal,
        usesKeptCurve: kept !== null,
      })),
      members: run.members.map((member) => ({
        ...member,
        sample: benched.get(member.sampleId ?? '') ?? null,
      })),
      curves,
      flags,
      findings: findings.map((finding) => ({
        ...finding,
        name: finding.sample,
        value: valueOf(finding, run.preparation, members.get(finding.sample)),
      })),
      results: results.map((result) => ({ ...result, run: run.name })),
    },
  };
};

/** The organisms that each sample is on a layout for, or has in its draft. */
async function coverageOf(
  db: Queries,
  sampleIds: string[],
  layouts: RunRow[],
): Promise<(sampleId: string) => string[]> {
  const drafted = await db
    .select({ sampleId: revisions.sampleId, test: readings.test })
    .from(readings)
    .innerJoin(revisions, eq(revisions.id, readings.revisionId))
    .where(
      and(
        inArray(revisions.sampleId, sampleIds),
        isNull(revisions.publishedAt),
        ne(readings.kind, 'property'),
      ),
    )
    .orderBy(readings.position);
  const planned = layouts.flatMap((layout) =>
    layout.members.flatMap(({ sampleId }) => testsIn(layout).map((test) => ({ sampleId, test }))),
  );
  const bySample = groupBy([...drafted, ...planned], ({ sampleId }) => sampleId);
  return (sampleId) => [...new Set(bySample.get(sampleId)?.map(({ test }) => test))];
}

export const prepareRun: Handler<typeof calls.prepareRun> = async (context) => {
  const { db, input } = context;
  const { id: laboratoryId, runLimits } = await findLaboratory(context, input.laboratoryId);
  const toRetest = db
    .select({ id: runResults.sampleId })
    .from(runResults)
    .where(and(runResults.isStanding, eq(runResults.decision, 'retest')));
  const waiting = await atBench(
    db,
    and(
      eq(samples.laboratoryId, laboratoryId),
      ne(samples.status, 'REJECTED'),
      or(takesMeasurement, inArray(samples.id, toRetest)),
    ),
  );
  const ids = waiting.map(({ sample }) => sample.id);
  const ofLaboratory = eq(runs.laboratoryId, laboratoryId);
  const layouts = await db
    .select()
    .from(runs)
    .where(and(ofLaboratory, isNull(runs.importedAt)))
    .orderBy(runs.createdAt);
  const [last] = await db
    .select({ preparation: runs.preparation })
    .from(runs)
    .where(and(ofLaboratory, isNotNull(runs.preparation)))
    .orderBy(desc(runs.createdAt))
    .limit(1);
  const [holds, coveredIn] = [await holdsOf(db, ids), await coverageOf(db, ids, layouts)];
  return {
    samples: waiting.map(({ sample, ...facts }) => ({
      ...facts,
      _id: sample.id,
      stage: 'measure',
      depth: depthOf(sample.depthTopCm, sample.depthCm),
      isPlant: Boolean(sample.vegetableType),
      packageId: sample.packageId,
      hasDraft: sample.status !== 'RECEIVED',
      covered: coveredIn(sample.id),
      retests: (holds.get(sample.id) ?? []).flatMap((hold) =>
        hold.decision === 'retest' ? hold.test : [],
      ),
    })),
    layouts: layouts.flatMap(({ id, size, ...layout }) =>
      size ? { ...layout, _id: id, size } : [],
    ),
    preparation: last?.preparation ?? null,
    limits: runLimits ?? USUAL_LIMITS,
    keptCurves: (await organismsOf(db, laboratoryId)).flatMap(({ test, curve }) =>
      curve ? { ...curve, test } : [],
    ),
  };
};
