import { eq } from 'drizzle-orm';
import type { LabTest } from '../../contract/laboratory/catalogue';
import { organismsAmong } from '../../contract/laboratory/catalogue-views';
import type * as calls from '../../contract/laboratory/laboratory';
import { asMeasurement } from '../../contract/results/measurement-readings';
import { iso } from '../../domain/dates';
import { pendingAmong, withoutPending } from '../../domain/readings/pending';
import type { Queries } from '../platform/db/database';
import { find } from '../platform/db/rows';
import { packages, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { diseaseOf } from '../results/readings/rows';
import { loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import type { SampleRow } from '../sampling/samples/status';
import { testsOf } from './catalogue/tests';
import { readingsIn } from './draft-readings';
import { latestRevision, type Revision } from './drafts';
import { nextInQueue } from './queue';
import { holdsOf, retestsOf } from './runs/holds';

function stateOf({ number, saves, reason, publishedAt }: Revision): calls.RevisionState {
  return { revision: number, saves, correctionReason: reason, publishedAt: iso(publishedAt) };
}

async function orderedAmong(db: Queries, sample: SampleRow, tests: LabTest[]): Promise<string[]> {
  const [chosen] = await db
    .select({ testIds: packages.testIds })
    .from(samples)
    .innerJoin(packages, eq(packages.id, samples.packageId))
    .where(eq(samples.id, sample.id));
  const ordered = tests.filter(({ _id }) => (chosen ?? sample).testIds.includes(_id));
  const suited = tests.filter(({ material }) => material === 'soil' || sample.vegetableType);
  return (ordered.length > 0 ? ordered : suited).map(({ _id }) => _id);
}

export const getWorksheet: Handler<typeof calls.getWorksheet> = async ({ db, input }) => {
  const sample = await find(db, samples, input.sampleId);
  const tests = await testsOf(db, sample.laboratoryId);
  const measured = await latestRevision(db, sample.id, 'measure');
  const stored = measured ? await readingsIn(db, sample, measured, tests) : [];
  const readings = withoutPending(stored);
  const pending = measured?.publishedAt
    ? stored.filter(({ isPending }) => isPending)
    : pendingAmong((await retestsOf(db, [sample.id]))(sample.id), readings).map((one) => ({
        ...one,
        disease: diseaseOf(one),
      }));
  const valuated = await latestRevision(db, sample.id, 'valuation');
  return {
    sample: await loadSample(db, sample.id),
    tests,
    orderedTests: await orderedAmong(db, sample, tests),
    organisms: organismsAmong(tests),
    holds: (await holdsOf(db, [sample.id])).get(sample.id) ?? [],
    nextSampleId: await nextInQueue(db, sample),
    measurement: measured
      ? {
          readings,
          pending,
          texture: measured.texture,
          ...asMeasurement(readings, measured),
          ...stateOf(measured),
        }
      : null,
    valuation: valuated
      ? { ...(await loadValuations(db, [valuated]))(valuated), ...stateOf(valuated) }
      : null,
  };
};
