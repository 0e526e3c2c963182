/** A visit fulfils one planned round, which its first bag stands for. */
import { dayIn } from '../../../domain/dates';
import { dueRound } from '../../../domain/sampling';
import { fillsSlot } from '../../../domain/visits';
import { sampleWords } from '../../../i18n/samples';
import { updateRow } from '../../platform/db/rows';
import { samples } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { NO_ROUND, planAgain, roundOf } from '../samples/rounds';
import { moveSample, type SampleRow } from '../samples/status';
import { openSamplesOf } from '../taking/open-sample';
import { bagsOf, type VisitRow } from './queries';

/** The bag takes the planned sample's place, and keeps its own id, by which its phone knows it. */
export async function takeUpRound(
  context: Context,
  { areaId, startedAt }: VisitRow,
  bagId: string,
): Promise<void> {
  const { db, locale } = context;
  const planned = dueRound(await openSamplesOf(db, { areaId }), dayIn(startedAt, locale.timeZone));
  if (!planned) return;
  const statusReason = (await sampleWords.load(locale.language))('takenByParts');
  await moveSample(context, planned, 'CANCELLED', { ...NO_ROUND, statusReason });
  await updateRow(db, samples, bagId, roundOf(planned));
}

/** Gives a cancelled bag's round to another bag of its visit or, with none, plans it again. */
export async function passOnRound(context: Context, bag: SampleRow): Promise<void> {
  const { db } = context;
  if (!bag.visitId || !bag.dueDate) return;
  const heir = (await bagsOf(db, bag.visitId)).find(fillsSlot);
  if (!heir) return planAgain(context, bag);
  await updateRow(db, samples, bag.id, NO_ROUND);
  await updateRow(db, samples, heir._id, roundOf(bag));
}
