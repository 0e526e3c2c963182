import type { AttentionRow } from '../../../contract/results/attention';
import { can } from '../../../domain/abilities';
import { nextStepOf, type AttentionView } from '../../../domain/attention';
import { daysBetween } from '../../../domain/dates';
import { mayBeThreat } from '../../../domain/readings/findings';
import { isOld, isRising } from '../../../domain/readings/standing';
import { dayOfReading } from '../readings/days';
import {
  loadReadingDetails,
  selectAreaDetails,
  type AreaDetails,
  type ReadingDetails,
} from './details';
import type { Listed } from './listing';
import { dueBy, todayOf, type Onlooker } from './views';

interface Shown {
  reading: ReadingDetails | undefined;
  change: AttentionRow['change'];
  /** Another series of the area, which is rising. */
  rising: ReadingDetails | undefined;
}

interface Question {
  view: AttentionView;
  test?: string;
}

/** The view of what is rising shows that series, although another may be at a higher level. */
function shownOf(
  { standing }: Listed,
  view: AttentionView,
  readings: Map<string, ReadingDetails>,
): Shown {
  if (!standing) return { reading: undefined, change: null, rising: undefined };
  const [lead, trend] = [readings.get(standing.readingId), readings.get(standing.trendReadingId)];
  if (view === 'rising') return { reading: trend, change: standing.trend, rising: undefined };
  return { reading: lead, change: standing.change, rising: trend === lead ? undefined : trend };
}

function rowOf(
  onlooker: Onlooker,
  { view, test }: Question,
  area: AreaDetails,
  { reading: newest, change, rising }: Shown,
): AttentionRow {
  const today = todayOf(onlooker);
  const date = newest ? dayOfReading(newest, onlooker.locale.timeZone) : null;
  // An area that has only soil tests has a date, and no threat to show.
  const reading = newest && (test || mayBeThreat(newest)) ? newest : null;
  const isThreat = reading?.kind === 'threat';
  const state = {
    isOld: date !== null && isOld(date, today, area.oldAfterDays),
    isAdvised: newest?.isAdvised ?? false,
    hasProtocol: area.protocolId !== null,
  };
  const circumstances = {
    ...state,
    isHigh: isThreat && reading.level === 'high',
    isRising: isThreat && (isRising(change) || rising !== undefined),
    owesSample: area.dueDate !== null || area.isRejected,
    asked: area.asked,
  };
  return {
    ...area,
    ...state,
    test: reading?.test ?? null,
    level: reading?.level ?? null,
    change,
    date,
    ageDays: date === null ? null : Math.max(0, daysBetween(date, today)),
    reading,
    recent: reading?.recent ?? [],
    alsoRising: rising ?? null,
    source: newest?.source ?? null,
    sampleId: newest?.sampleId ?? null,
    folio: newest?.folio ?? null,
    protocolId: can(onlooker.caller, 'viewProfits') ? area.protocolId : null,
    nextStep: nextStepOf(circumstances, view),
  };
}

export async function presentRows(
  onlooker: Onlooker,
  question: Question,
  listed: Listed[],
): Promise<AttentionRow[]> {
  if (listed.length === 0) return [];
  const { db } = onlooker;
  const readingIds = listed.flatMap(({ standing }) =>
    standing ? [standing.readingId, standing.trendReadingId] : [],
  );
  const [details, readings] = await Promise.all([
    selectAreaDetails(db, { ids: listed.map(({ areaId }) => areaId), by: dueBy(onlooker) }),
    loadReadingDetails(db, readingIds),
  ]);
  return listed.flatMap((one) => {
    const area = details.find(({ areaId }) => areaId === one.areaId);
    return area ? rowOf(onlooker, question, area, shownOf(one, question.view, readings)) : [];
  });
}
