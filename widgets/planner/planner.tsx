import { useState, type ReactElement } from 'react';
import { getPlanner, type Planner as Reply } from '../../src/contract/results/planner';
import { localDay, mondayOf } from '../../src/domain/dates';
import type { Progress } from '../../src/domain/planner';
import { common } from '../../src/i18n/common';
import { useDayName } from '../../src/parts/planning/use-day-name';
import { Loaded, useQuery } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { CalendarPlus, X } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Filters } from './filters';
import { KitBalance } from './kit-balance';
import { messages } from './messages';
import { PlanDialog } from './plan-dialog';
import { isInSlot, passes, rowsOf, type Filter, type Slot } from './rows';
import { ShownAreas } from './shown-areas';
import css from './styles.css?inline';
import { useTicks } from './use-ticks';
import { WeekGrid } from './week-grid';

interface Question extends Filter {
  week: string;
  distributorId?: string;
}

interface BoardProps {
  planner: Reply;
  /** What `planner` answers. */
  answered: Question;
  asked: Question;
  onAsk: (question: Question) => void;
  onStale: () => void;
}

function Board({ planner, answered, asked, onAsk, onStale }: BoardProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const dayName = useDayName('medium');
  const ticks = useTicks();
  const [progress, setProgress] = useState<Progress | 'all'>('unplanned');
  const [slot, setSlot] = useState<Slot>();
  const [isPlanning, setIsPlanning] = useState(false);
  const { samplers, due, dueTotal } = planner;
  const today = localDay();
  const rows = rowsOf(planner, today);
  const monday = answered.week;

  function showSlot(next: Slot | undefined): void {
    setSlot(next);
    setProgress(next ? 'all' : 'unplanned');
  }
  function onWeek(next: string): void {
    if (slot) showSlot(undefined);
    onAsk({ ...asked, week: next });
  }
  const week = { monday, today, samplers, rows, onWeek };

  return (
    <Page>
      <div className="card stack">
        <WeekGrid
          week={week}
          chosen={slot}
          onSlot={(next) =>
            showSlot(next.userId === slot?.userId && next.day === slot.day ? undefined : next)
          }
        />
        <KitBalance week={week} stock={planner.kits} />
      </div>
      <Filters
        planner={planner}
        filter={asked}
        onChange={(filter) => onAsk({ ...asked, ...filter })}
        onDistributor={(distributorId) => onAsk({ week: asked.week, distributorId })}
      />
      {slot && (
        <div className="row">
          <Button icon={X} onClick={() => showSlot(undefined)}>
            {samplers.find(({ _id }) => _id === slot.userId)?.name},{' '}
            {slot.day ? dayName(slot.day) : t('weekOf', { day: format.day(monday) })}
          </Button>
        </div>
      )}
      {dueTotal > due.length && (
        <Notice>
          {t('cut', { shown: format.number(due.length), total: format.number(dueTotal) })}
        </Notice>
      )}
      <ShownAreas
        rows={rows.filter((row) => passes(row, answered) && (!slot || isInSlot(row, slot, monday)))}
        progress={progress}
        onProgress={setProgress}
        view={JSON.stringify([answered.client, answered.reason, slot])}
        ticks={ticks}
      />
      {ticks.rows.length > 0 && (
        <ActionBar>
          <Button onClick={() => ticks.replace([])}>{c('clear')}</Button>
          <Button variant="primary" icon={CalendarPlus} onClick={() => setIsPlanning(true)}>
            {t('plan', { count: ticks.rows.length })}
          </Button>
        </ActionBar>
      )}
      {isPlanning && (
        <PlanDialog
          week={week}
          distributorId={answered.distributorId}
          ticks={ticks}
          onStale={onStale}
          onClose={() => setIsPlanning(false)}
        />
      )}
    </Page>
  );
}

/** What is due across clients, and who samples it when. The screen stays while another week loads. */
export function Planner(): ReactElement {
  useStyles(css);
  const [asked, setAsked] = useState<Question>(() => ({ week: mondayOf(localDay()) }));
  const query = useQuery(getPlanner, asked);
  const [last, setLast] = useState<Pick<BoardProps, 'planner' | 'answered'>>();
  if (query.data && (query.data !== last?.planner || asked !== last.answered))
    setLast({ planner: query.data, answered: asked });
  return (
    <Loaded query={{ ...query, data: query.data || !query.error ? last : undefined }}>
      {(shown) => (
        <Board
          key={shown.planner.distributorId}
          {...shown}
          asked={asked}
          onAsk={setAsked}
          onStale={query.retry}
        />
      )}
    </Loaded>
  );
}
