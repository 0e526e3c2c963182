import type { ReactElement } from 'react';
import type { Planner } from '../../src/contract/results/planner';
import { addDays, type CalendarDate } from '../../src/domain/dates';
import { daysOfWeek, MAX_DAYS_AHEAD, sumOf } from '../../src/domain/planner';
import { planningWords } from '../../src/parts/planning/messages';
import { useDayName } from '../../src/parts/planning/use-day-name';
import { IconButton } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { ChevronLeft, ChevronRight } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { isInSlot, type Row, type Slot } from './rows';

export interface Week {
  monday: CalendarDate;
  today: CalendarDate;
  samplers: Planner['samplers'];
  rows: Row[];
  onWeek: (monday: CalendarDate) => void;
}

interface WeekGridProps {
  week: Week;
  /** It offers days to plan for, rather than days to look at. */
  isPicker?: boolean;
  chosen?: Slot;
  onSlot: (slot: Slot) => void;
}

const ALERTS = ['late', 'inaccessible', 'underWay'] as const;

function Load({ rows }: { rows: Row[] }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const format = useFormat();
  if (rows.length === 0) return <span className="muted">{t('free')}</span>;
  const countOf = (progress: Row['progress']): number =>
    rows.filter((row) => row.progress === progress).length;
  return (
    <>
      <strong>{p('areas', { count: rows.length })}</strong>
      <span>{format.hectares(sumOf(rows, 'hectares'))}</span>
      <span>{p('bags', { count: sumOf(rows, 'bags') })}</span>
      {countOf('done') > 0 && (
        <span data-tone="good">{t('doneOf', { done: countOf('done'), total: rows.length })}</span>
      )}
      {ALERTS.filter(countOf).map((progress) => (
        <span key={progress} data-tone={progress === 'underWay' ? 'warning' : 'danger'}>
          {p(`progress.${progress}`)}: {countOf(progress)}
        </span>
      ))}
    </>
  );
}

/** Each sampler's load and progress, day by day. */
export function WeekGrid({ week, isPicker, chosen, onSlot }: WeekGridProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const dayName = useDayName('short');
  const { monday, today, samplers, rows, onWeek } = week;
  const canPlan = (day?: CalendarDate): boolean =>
    day !== undefined && day >= today && day <= addDays(today, MAX_DAYS_AHEAD);

  return (
    <div className="planner-week stack tight">
      <div className="row">
        <h2 className="grow" aria-live="polite">
          {t('weekOf', { day: format.day(monday) })}
        </h2>
        <IconButton
          icon={ChevronLeft}
          label={t('previousWeek')}
          onClick={() => onWeek(addDays(monday, -7))}
        />
        <IconButton
          icon={ChevronRight}
          label={t('nextWeek')}
          onClick={() => onWeek(addDays(monday, 7))}
        />
      </div>
      {samplers.length === 0 && <Notice>{t('noSamplers')}</Notice>}
      {samplers.map(({ _id: userId, name }) => (
        <div key={userId} className="planner-sampler" role="group" aria-label={name}>
          <h3>{name}</h3>
          {[...daysOfWeek(monday), undefined].map((day) => {
            const own = rows.filter((row) => isInSlot(row, { userId, day }, monday));
            const isChosen = chosen?.userId === userId && chosen.day === day;
            return (
              <button
                key={day ?? 'week'}
                type="button"
                className="planner-day"
                data-total={!day}
                data-loaded={own.length > 0}
                aria-current={day === today ? 'date' : undefined}
                aria-pressed={isPicker ? undefined : isChosen}
                disabled={isPicker ? !canPlan(day) : own.length === 0 && !isChosen}
                onClick={() => onSlot({ userId, day })}
              >
                <span className="planner-day-name">{day ? dayName(day) : t('week')}</span>
                <Load rows={own} />
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
