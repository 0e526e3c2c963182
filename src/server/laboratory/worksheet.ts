import type * as calls from '../../contract/laboratory/laboratory';
import { find } from '../platform/db/rows';
import { iso } from '../../domain/dates';
import { samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { loadMeasurements } from '../results/measurements';
import { loadValuations } from '../results/valuations';
import { loadSample } from '../sampling/samples/queries';
import { organismsOf } from './catalogue';
import { latestRevision, type Revision } from './drafts';

function stateOf({ number, saves, reason, publishedAt }: Revision): calls.RevisionState {
  return { revision: number, saves, correctionReason: reason, publishedAt: iso(publishedAt) };
}

export const getWorksheet: Handler<typeof calls.getWorksheet> = async ({ db, input }) => {
  const { id, laboratoryId } = await find(db, samples, input.sampleId);
  const measured = await latestRevision(db, id, 'measure');
  const valuated = await latestRevision(db, id, 'valuation');
  return {
    sample: await loadSample(db, id),
    organisms: await organismsOf(db, laboratoryId),
    measurement: measured
      ? { ...(await loadMeasurements(db, [measured]))(measured), ...stateOf(measured) }
      : null,
    valuation: valuated
      ? { ...(await loadValuations(db, [valuated]))(valuated), ...stateOf(valuated) }
      : null,
  };
};
