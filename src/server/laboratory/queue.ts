import { and, asc, count, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/laboratory';
import { fold } from '../../domain/text';
import { containing } from '../platform/db/search';
import { analyses, areas, kits, organizations, revisions, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { loadSamples } from '../sampling/samples/queries';

const ACCENTED = 'áàâãäéèêëíìîïóòôõöúùûüñç';

/** A sample without an area has no folded name to search, so its own is folded here. */
function namedLike(search: string): SQL {
  const letters = ACCENTED + ACCENTED.toUpperCase();
  const folded = sql`lower(translate(${samples.fieldName}, ${letters}, ${fold(letters)}))`;
  return sql`strpos(${folded}, ${fold(search)}) > 0`;
}

const measured = (type: 'INITIAL' | 'MONITORING'): SQL | undefined =>
  and(eq(samples.status, 'MEASURED'), eq(samples.tracingStatus, type));

const AT_STAGE: Record<calls.QueueStage, SQL | undefined> = {
  expected: inArray(samples.status, ['VALIDATED', 'SENT']),
  measure: inArray(samples.status, ['RECEIVED', 'MEASURING']),
  valuation: or(measured('INITIAL'), eq(samples.status, 'VALUATING')),
  correction: sql`${samples.id} in (select ${revisions.sampleId} from ${revisions}
    where ${revisions.publishedAt} is null and ${revisions.number} > 1)`,
  done: or(measured('MONITORING'), inArray(samples.status, ['VALUATED', 'REJECTED'])),
};

export const listLabQueue: Handler<typeof calls.listLabQueue> = async ({ db, input }) => {
  const { stage, search, page = 0 } = input;
  const where = and(
    AT_STAGE[stage],
    or(
      containing(kits.code, search?.replace(/\s/g, '')),
      containing(analyses.folio, search),
      containing(areas.search, search),
      containing(organizations.search, search),
      search ? namedLike(search) : undefined,
    ),
  );
  const orderBy =
    stage === 'done'
      ? [desc(samples.updatedAt)]
      : [asc(samples.receivedAt), asc(samples.finishedAt)];
  return { samples: await loadSamples(db, { where, orderBy, page }) };
};

export const countLabQueue: Handler<typeof calls.countLabQueue> = async ({ db }) => {
  const countAt = async (stage: calls.QueueStage): Promise<number> => {
    const [row] = await db.select({ count: count() }).from(samples).where(AT_STAGE[stage]);
    return row?.count ?? 0;
  };
  return {
    expected: await countAt('expected'),
    measure: await countAt('measure'),
    valuation: await countAt('valuation'),
    correction: await countAt('correction'),
    done: await countAt('done'),
  };
};
