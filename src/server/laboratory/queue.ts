import { and, asc, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/laboratory';
import { isHeld } from '../../domain/runs/flags';
import type { Queries } from '../platform/db/database';
import { countOf } from '../platform/db/rows';
import { containing, folded, foldedContaining } from '../platform/db/search';
import { analyses, areas, kits, organizations, revisions, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { loadSamples } from '../sampling/samples/queries';
import type { SampleRow } from '../sampling/samples/status';
import { atBench, isUnmeasured } from './bench';
import { holdsOf } from './runs/holds';

const measured = (type: 'INITIAL' | 'MONITORING'): SQL | undefined =>
  and(eq(samples.status, 'MEASURED'), eq(samples.tracingStatus, type));

const AT_STAGE: Record<calls.QueueStage, SQL | undefined> = {
  expected: inArray(samples.status, ['VALIDATED', 'SENT']),
  measure: isUnmeasured,
  valuation: or(measured('INITIAL'), eq(samples.status, 'VALUATING')),
  correction: sql`${samples.id} in (select ${revisions.sampleId} from ${revisions}
    where ${revisions.publishedAt} is null and ${revisions.number} > 1)`,
  done: or(measured('MONITORING'), inArray(samples.status, ['VALUATED', 'REJECTED'])),
};

/** A front desk's bags arrive at one instant, and their codes are in the order of their labels. */
const LONGEST_WAITING = [
  asc(samples.receivedAt),
  asc(samples.finishedAt),
  sql`(select ${kits.code} from ${kits} where ${kits.id} = ${samples.kitId})`,
];

export const listLabQueue: Handler<typeof calls.listLabQueue> = async ({ db, input, now }) => {
  const { stage, search, page = 0 } = input;
  const where = and(
    stage && AT_STAGE[stage],
    or(
      containing(kits.code, search?.replace(/\s/g, '')),
      containing(analyses.folio, search),
      containing(areas.search, search),
      containing(organizations.search, search),
      foldedContaining(folded(samples.fieldName), search),
    ),
  );
  const orderBy = !stage || stage === 'done' ? [desc(samples.updatedAt)] : LONGEST_WAITING;
  const found = await loadSamples(db, { where, orderBy, page });
  const ids = found.map(({ _id }) => _id);
  const waiting = await atBench(db, and(inArray(samples.id, ids), isUnmeasured));
  const holds = await holdsOf(db, ids);
  return {
    samples: found,
    late: waiting.filter(({ dueAt }) => dueAt < now).map(({ sample }) => sample.id),
    held: found
      .filter(({ _id, status }) => status !== 'REJECTED' && holds.get(_id)?.some(isHeld))
      .map(({ _id }) => _id),
  };
};

/** The sample that waits for the same work after this one, or else the one that has waited longest. */
export async function nextInQueue(db: Queries, sample: SampleRow): Promise<string | null> {
  const stage =
    sample.status === 'VALUATING' || sample.status === 'VALUATED' ? 'valuation' : 'measure';
  const waiting = await db
    .select({ id: samples.id })
    .from(samples)
    .where(
      and(
        sql`${samples.laboratoryId} = ${sample.laboratoryId}`,
        or(AT_STAGE[stage], eq(samples.id, sample.id)),
      ),
    )
    .orderBy(...LONGEST_WAITING, samples.id);
  const next = waiting[(waiting.findIndex(({ id }) => id === sample.id) + 1) % waiting.length];
  return next && next.id !== sample.id ? next.id : null;
}

export const countLabQueue: Handler<typeof calls.countLabQueue> = async ({ db }) => {
  const countAt = (stage: calls.QueueStage): Promise<number> =>
    countOf(db, samples, AT_STAGE[stage]);
  return {
    expected: await countAt('expected'),
    measure: await countAt('measure'),
    valuation: await countAt('valuation'),
    correction: await countAt('correction'),
    done: await countAt('done'),
  };
};
