import { and, eq, gt, notInArray, or } from 'drizzle-orm';
import type * as calls from '../../contract/laboratory/laboratory';
import { moveArea } from '../farms/areas/status';
import type { Queries } from '../platform/db/database';
import { find, hasRow } from '../platform/db/rows';
import { areas, samples } from '../platform/db/schema';
import type { Handler } from '../platform/http/handler';
import { announce } from '../accounts/notifications/announce';
import { loadSample } from '../sampling/samples/queries';
import { moveSample, type SampleRow } from '../sampling/samples/status';

/** Another bag of its own visit counts too. */
function wasSampledSince(db: Queries, areaId: string, sample: SampleRow): Promise<boolean> {
  const isLater = and(
    eq(samples.areaId, areaId),
    or(
      gt(samples.startedAt, sample.startedAt ?? sample.createdAt),
      sample.visitId ? eq(samples.visitId, sample.visitId) : undefined,
    ),
    notInArray(samples.status, ['NOT_STARTED', 'CANCELLED', 'REJECTED']),
  );
  return hasRow(db, samples, isLater);
}

export const rejectSample: Handler<typeof calls.rejectSample> = async (context) => {
  const { db, unscoped, input } = context;
  // The area is locked before the sample, in the order that field work locks them.
  const { areaId } = await find(db, samples, input.sampleId);
  const area = areaId ? await find(db, areas, areaId, { lock: true }) : null;
  const sample = await find(db, samples, input.sampleId, { lock: true });
  await moveSample(context, sample, 'REJECTED', { statusReason: input.reason });
  // An area's status is that of its newest sample, which this laboratory may not be able to see.
  if (area && !(await wasSampledSince(unscoped, area.id, sample))) {
    await moveArea(context, area, 'NOT_VALID', input.reason);
  }
  await announce(context, 'rejected', [sample]);
  return { sample: await loadSample(db, sample.id) };
};
