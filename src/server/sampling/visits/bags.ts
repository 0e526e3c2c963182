import type * as calls from '../../../contract/sampling/visits';
import { partLabel } from '../../../domain/parts/part';
import { fillsSlot, isSameDepth } from '../../../domain/visits';
import { sampleWords } from '../../../i18n/samples';
import { moveArea } from '../../farms/areas/status';
import { find, insertAll, updateRow } from '../../platform/db/rows';
import { areas, kits, samples, subsamples } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { settleArea } from '../samples/cancellation';
import { moveSample } from '../samples/status';
import { bagColumns } from '../taking/bagging';
import { believable } from '../taking/clock';
import { startSample } from '../taking/open-sample';
import { bagsOf, findPart, findVisit, loadVisited } from './queries';
import { passOnRound, takeUpRound } from './rounds';

/** A visit that has ended still takes a bag, which may come from a phone that had no signal. */
export const takeBag: Handler<typeof calls.takeBag> = async (context) => {
  const { db, input, now } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const visit = await findVisit(db, input);
  const part = await findPart(db, visit, input.part);
  const bagged = await bagColumns(context, area, input);
  const bags = (await bagsOf(db, visit.id)).filter(fillsSlot);
  const isTaken = bags.some(
    (bag) => bag.part === part.number && isSameDepth(bag.depth, input.depth),
  );
  if (isTaken && !input.isSecond) throw new Refusal('part_taken');

  const { startedAt } = visit;
  const finishedAt = believable(now, input.endDate);
  const sample = await startSample(context, area, { newId: input._id }, { startedAt });
  await moveSample(context, sample, 'VALIDATED', {
    ...bagged,
    visitId: visit.id,
    part: part.number,
    partLocation: part.location,
    fieldName: partLabel(part),
    depthTopCm: input.depth.top,
    depthCm: input.depth.bottom,
    takenAt: startedAt,
    finishedAt,
  });
  const { location = part.location, accuracy } = input;
  const point = { sampleId: sample.id, position: 0, ...location, accuracy, takenAt: finishedAt };
  await insertAll(db, subsamples, [point]);

  if (bags.length === 0) {
    await takeUpRound(context, visit, sample.id);
    if (visit.endedAt) await moveArea(context, area, 'COMPLETED');
  }
  return { visited: await loadVisited(db, area) };
};

export const undoBag: Handler<typeof calls.undoBag> = async (context) => {
  const { db, input, locale } = context;
  const area = await find(db, areas, input.areaId, { lock: true });
  const sample = await find(db, samples, input.sampleId, { lock: true });
  if (sample.areaId !== area.id || !sample.visitId) throw new Refusal('not_found');
  if (sample.status === 'CANCELLED' || !sample.kitId)
    return { visited: await loadVisited(db, area) };

  const statusReason = (await sampleWords.load(locale.language))('bagUndone');
  await moveSample(context, sample, 'CANCELLED', { statusReason, kitId: null });
  await updateRow(db, kits, sample.kitId, { status: 'available' });
  await passOnRound(context, sample);
  await settleArea(context, area);
  return { visited: await loadVisited(db, area) };
};
