import { isNull } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory';
import { organisms } from '../db/schema';
import type { Handler } from '../http/handler';
import { loadMeasurements } from '../results/measurements';
import { loadSample } from '../samples/queries';
import { latestRevision } from './drafts';

export { saveMeasurement } from './measurement';
export { publishResult } from './publication';
export { countLabQueue, listLabQueue } from './queue';
export { receiveKit } from './reception';

export const getWorksheet: Handler<typeof calls.getWorksheet> = async ({ db, input }) => {
  const sample = await loadSample(db, input.sampleId);
  const revision = await latestRevision(db, input.sampleId, 'measure');
  if (!revision) return { sample, measurement: null, measurementIsDraft: false };
  const measurementOf = await loadMeasurements(db, [revision]);
  return {
    sample,
    measurement: measurementOf(revision),
    measurementIsDraft: !revision.publishedAt,
  };
};

export const listOrganisms: Handler<typeof calls.listOrganisms> = async ({ db }) => {
  const rows = await db
    .select()
    .from(organisms)
    .where(isNull(organisms.archivedAt))
    .orderBy(organisms.name);
  return { organisms: rows.map((row) => ({ ...row, _id: row.id })) };
};
