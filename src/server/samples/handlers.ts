import { and, desc, eq } from 'drizzle-orm';
import type * as calls from '../../contract/samples';
import { containing, find } from '../db/rows';
import { analyses, areas, organizations, samples } from '../db/schema';
import type { Handler } from '../http/handler';
import { loadSample, loadSamples } from './queries';

export const listSamples: Handler<typeof calls.listSamples> = async ({ db, input }) => {
  const { areaId, client, status, folio, page = 0 } = input;
  if (areaId) await find(db, areas, areaId);
  if (client) await find(db, organizations, client);
  const where = and(
    areaId ? eq(samples.areaId, areaId) : undefined,
    client ? eq(samples.organizationId, client) : undefined,
    status && status !== 'ALL' ? eq(samples.status, status) : undefined,
    containing(analyses.folio, folio),
  );
  return { samples: await loadSamples(db, { where, orderBy: [desc(samples.createdAt)], page }) };
};

export const getSample: Handler<typeof calls.getSample> = async ({ db, input }) => ({
  sample: await loadSample(db, input.id),
});
