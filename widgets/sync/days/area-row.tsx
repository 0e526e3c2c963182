import type { ReactElement } from 'react';
import { AREA_COLOURS } from '../../../src/domain/areas';
import { planningWords } from '../../../src/parts/planning/messages';
import { ProgressBadge } from '../../../src/parts/planning/progress-badge';
import { AreaStatusBadge } from '../../../src/parts/status-badges';
import { UnsentBadge } from '../../../src/parts/unsent-badge';
import { Link } from '../../../src/runtime';
import { useFormat, useMessages } from '../../../src/ui/language';
import { OutlineThumb } from '../../../src/ui/outline-thumb';
import { messages } from '../messages';
import type { Assigned } from './assigned';

/** `stop` is its place in the day's driving order. */
export function AreaRow({ area, stop }: { area: Assigned; stop?: number }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const format = useFormat();
  const { _id: areaId, isDivided, day, progress } = area;
  const count = area.targetLocations.length;
  const points = count > 0 ? t('plannedPoints', { count }) : t('noPlan');
  const parts =
    progress === 'done' ? t('byParts') : `${t('byParts')}, ${p('kits', { count: area.kits })}`;
  return (
    <li className="card row roomy">
      {stop && <strong className="day-stop">{stop}</strong>}
      <OutlineThumb boundary={area} colour={AREA_COLOURS[area.status]} />
      <div className="grow">
        <Link className="card-link" intent={{ to: isDivided ? 'visit' : 'territory', areaId }}>
          {area.name}
        </Link>
        {day && <p className="small">{area.clientName}</p>}
        <p className="muted small">
          {format.hectares(area.areaSize)} · {isDivided ? parts : points}
        </p>
        <AreaStatusBadge status={area.status} />{' '}
        {progress === 'late' && <ProgressBadge progress="late" />} <UnsentBadge id={areaId} />
      </div>
    </li>
  );
}
