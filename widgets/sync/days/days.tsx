import { useEffect, useState, type ReactElement } from 'react';
import type { Packs } from '../../../src/client/persistence';
import { allowedPosition } from '../../../src/device/allowed-position';
import type { CalendarDate } from '../../../src/domain/dates';
import { drivingOrder } from '../../../src/domain/geometry/driving-order';
import type { LatLng } from '../../../src/domain/geometry/point';
import { isToDo, sumOf } from '../../../src/domain/planner';
import { useLocate } from '../../../src/parts/map/use-locate';
import { planningWords } from '../../../src/parts/planning/messages';
import { useDayName } from '../../../src/parts/planning/use-day-name';
import { Button } from '../../../src/ui/button';
import { Badge } from '../../../src/ui/feedback';
import { CircleCheck, LocateFixed } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { isOldPack } from '../prepare/pack-card';
import { useStored } from '../use-stored';
import { AreaRow } from './area-row';
import type { Assigned } from './assigned';
import { PrepareDay } from './prepare-day';

interface DaysProps {
  days: [CalendarDate, Assigned[]][];
  today: CalendarDate;
  packs: Packs;
}

/** Each day's areas in driving order, with those that are settled after them. */
export function Days({ days, today, packs }: DaysProps): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const format = useFormat();
  const dayName = useDayName('long');
  const kept = useStored(packs.list);
  const [start, setStart] = useState<LatLng | null>(null);
  const locate = useLocate(setStart);
  useEffect(() => void allowedPosition().then((fix) => fix && setStart(fix)), []);
  // A copy from before an area was planned may lack the area, or its parts.
  const isKept = ({ client, assignedAt }: Assigned): boolean => {
    const pack = kept.data?.find(({ clientId }) => clientId === client);
    return pack !== undefined && !isOldPack(pack) && pack.preparedAt >= (assignedAt ?? '');
  };

  return (
    <>
      <div className="row apart wrap">
        <p className="muted small grow ample">{t(start ? 'fromHere' : 'inOrder')}</p>
        {!start && (
          <Button icon={LocateFixed} busy={locate.busy} onClick={locate.run}>
            {t('startHere')}
          </Button>
        )}
      </div>
      {days.map(([day, areas]) => {
        const left = areas.filter(({ progress }) => isToDo(progress));
        const settled = areas.filter(({ progress }) => !isToDo(progress));
        const clients = new Map(left.map(({ client, clientName }) => [client, clientName]));
        const isReady = left.every(isKept);
        const title = day === today ? `${t('today')}, ${dayName(day)}` : dayName(day);
        return (
          <section key={day} className="stack tight" aria-label={title}>
            <div className="row apart">
              <h2 className="day-title grow">{title}</h2>
              <Badge tone={left.length > 0 ? 'info' : 'good'}>
                {t('areasLeft', { left: left.length, total: areas.length })}
              </Badge>
            </div>
            {left.length > 0 && (
              <>
                <p className="muted small">
                  {format.hectares(sumOf(left, 'areaSize'))} ·{' '}
                  {p('kits', { count: sumOf(left, 'kits') })}{' '}
                  {isReady && (
                    <Badge tone="good" icon={CircleCheck}>
                      {t('ready')}
                    </Badge>
                  )}
                </p>
                <PrepareDay {...{ clients, packs, isReady }} onChange={kept.retry} />
              </>
            )}
            <ol className="stack tight">
              {drivingOrder(left, start).map((area, index) => (
                <AreaRow key={area._id} area={area} stop={index + 1} />
              ))}
              {settled.map((area) => (
                <AreaRow key={area._id} area={area} />
              ))}
            </ol>
          </section>
        );
      })}
    </>
  );
}
