import { useState, type ReactElement } from 'react';
import { PAGE_SIZE } from '../../src/contract/toolkit';
import { liesAhead } from '../../src/domain/sample-dates';
import { isDone, isToDo } from '../../src/domain/planner';
import { planningWords } from '../../src/parts/planning/messages';
import { ProgressBadge } from '../../src/parts/planning/progress-badge';
import { useDayName } from '../../src/parts/planning/use-day-name';
import { EndlessList } from '../../src/ui/endless-list';
import { Badge } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import type { Row } from './rows';
import type { Ticks } from './use-ticks';

/** Who is to sample an area and when, and how that stands. */
export function PlanLine({ row }: { row: Row }): ReactElement {
  const t = useMessages(messages);
  const dayName = useDayName('medium');
  const { progress, sampler, assignedTo, plannedFor, statusReason } = row;
  const hasPlan = progress !== 'unplanned' || (assignedTo !== null && !isDone(row));
  const who = `${sampler || t('formerSampler')}, ${plannedFor ? dayName(plannedFor) : t('noDay')}`;
  const isBarred = progress === 'unplanned' && row.status === 'INACCESSIBLE';
  return (
    <span className="planner-line">
      <ProgressBadge progress={progress} />
      {isBarred && <ProgressBadge progress="inaccessible" />}
      {hasPlan && <span>{who}</span>}
      {row.status === 'INACCESSIBLE' && <span className="muted">{statusReason}</span>}
    </span>
  );
}

function AreaRow({ row, ticks }: { row: Row; ticks: Ticks }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const format = useFormat();
  const { name, client, hectares, bags, reasons, dueDate, plannedFor, progress } = row;
  const isTooEarly =
    isToDo(progress) && plannedFor && liesAhead({ status: 'NOT_STARTED', dueDate }, plannedFor);
  return (
    <li>
      <label className="check planner-row">
        <input
          type="checkbox"
          checked={ticks.has(row)}
          onChange={(event) => ticks.set([row], event.currentTarget.checked)}
        />
        <span className="planner-facts grow">
          <span>
            <strong>{name}</strong>{' '}
            <span className="muted small planner-about">
              {client} · {format.hectares(hectares)} · {p('bags', { count: bags })}
            </span>
          </span>
          <span className="planner-line">
            {reasons.map((reason) => (
              <Badge key={reason}>{t(`reason.${reason}`)}</Badge>
            ))}
            {dueDate && <span className="muted">{t('due', { day: format.day(dueDate) })}</span>}
            {isTooEarly && <Badge tone="warning">{t('tooEarly')}</Badge>}
          </span>
          <PlanLine row={row} />
        </span>
      </label>
    </li>
  );
}

export function AreaList({ rows, ticks }: { rows: Row[]; ticks: Ticks }): ReactElement {
  const [length, setLength] = useState(PAGE_SIZE);
  return (
    <EndlessList
      className="card divided"
      skeletons={0}
      reach={400}
      onMore={length < rows.length ? () => setLength(length + PAGE_SIZE) : undefined}
    >
      {rows.slice(0, length).map((row) => (
        <AreaRow key={row._id} row={row} ticks={ticks} />
      ))}
    </EndlessList>
  );
}
