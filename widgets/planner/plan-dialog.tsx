import { useState, type ReactElement } from 'react';
import { getPlanner, planAreas } from '../../src/contract/results/planner';
import { sumOf } from '../../src/domain/planner';
import { planningWords } from '../../src/parts/planning/messages';
import { useDayName } from '../../src/parts/planning/use-day-name';
import { AreaStatusBadge } from '../../src/parts/status-badges';
import { reasonOf, useAction, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { CalendarX } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { PlanLine } from './area-list';
import { messages } from './messages';
import { rowsOf, type Row, type Slot } from './rows';
import type { Ticks } from './use-ticks';
import { WeekGrid, type Week } from './week-grid';

interface PlanDialogProps {
  week: Week;
  distributorId: string | undefined;
  ticks: Ticks;
  /** The screen's areas are out of date. */
  onStale: () => void;
  onClose: () => void;
}

/** The refusals that a change to one of the ticked areas explains. */
const OVERTAKEN = ['edit_conflict', 'area_archived', 'not_found'];

const baseOf = ({ _id, assignedTo, plannedFor, status }: Row) => ({
  _id,
  assignedTo,
  plannedFor,
  status,
});
const isSame = (a: Row, b: Row): boolean => JSON.stringify(baseOf(a)) === JSON.stringify(baseOf(b));

/** One tap on a sampler's day plans the ticked areas, or moves them there. */
export function PlanDialog(props: PlanDialogProps): ReactElement {
  const { week, distributorId, ticks, onStale, onClose } = props;
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const format = useFormat();
  const dayName = useDayName('medium');
  const notify = useNotify();
  const send = useSend();
  const [changes, setChanges] = useState<{ was: Row; now: Row | undefined }[]>([]);
  const { rows } = ticks;
  const areaIds = rows.map(({ _id }) => _id);
  const done = rows.filter(({ progress, reasons }) => progress === 'done' && reasons.length === 0);

  /** Shows what has changed since the ticks, which the next try then starts from. */
  async function foundChanges(): Promise<boolean> {
    const reply = await send(getPlanner, { week: week.monday, distributorId, areaIds });
    const fresh = new Map(rowsOf(reply, week.today).map((row) => [row._id, row]));
    const found = rows
      .map((was) => ({ was, now: fresh.get(was._id) }))
      .filter(({ was, now }) => !now || !isSame(was, now));
    setChanges(found);
    ticks.replace([...fresh.values()]);
    onStale();
    return found.length > 0;
  }

  const save = useAction(async (slot: Slot | null) => {
    try {
      await send(planAreas, { areaIds, ...slot, base: rows.map(baseOf) });
    } catch (error) {
      if (OVERTAKEN.includes(reasonOf(error)) && (await foundChanges())) return;
      throw error;
    }
    const areas = p('areas', { count: rows.length });
    const name = week.samplers.find(({ _id }) => _id === slot?.userId)?.name ?? '';
    const day = slot?.day && dayName(slot.day);
    notify('good', day ? t('planned', { areas, name, day }) : t('unplanned', { areas }));
    ticks.replace([]);
    onClose();
  });

  function leaveOut(): void {
    const left = rows.filter(({ _id }) => !changes.some(({ was }) => was._id === _id));
    ticks.replace(left);
    setChanges([]);
    if (left.length === 0) onClose();
  }

  return (
    <Dialog title={t('plan', { count: rows.length })} wide onClose={onClose}>
      {changes.length > 0 && (
        <Notice tone="danger">
          <div className="stack tight">
            <p>{t('changed')}</p>
            <ul className="planner-changes stack tight">
              {changes.map(({ was, now }) => (
                <li key={was._id} className="planner-line">
                  <strong>{was.name}</strong>
                  {now && now.status !== was.status && <AreaStatusBadge status={now.status} />}
                  {now ? <PlanLine row={now} /> : t('gone')}
                </li>
              ))}
            </ul>
            <Button onClick={leaveOut} autoFocus>
              {t('leaveOut')}
            </Button>
          </div>
        </Notice>
      )}
      {done.length > 0 && <Notice tone="warning">{t('again', { count: done.length })}</Notice>}
      {rows.length > 0 && (
        <>
          <p>
            {format.hectares(sumOf(rows, 'hectares'))} · {p('bags', { count: sumOf(rows, 'bags') })}
            . {t('pickDay')}
          </p>
          <WeekGrid week={week} isPicker onSlot={save.run} />
        </>
      )}
      {rows.some(({ assignedTo }) => assignedTo) && (
        <DialogActions>
          <Button icon={CalendarX} busy={save.busy} onClick={() => save.run(null)}>
            {t('unplan')}
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}
