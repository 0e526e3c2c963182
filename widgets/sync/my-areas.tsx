import type { ReactElement } from 'react';
import type { Packs } from '../../src/client/persistence';
import { listAssignedAreas } from '../../src/contract/farms/assignments';
import { localDay } from '../../src/domain/dates';
import { isDone } from '../../src/domain/planner';
import { Loaded, useQuery } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { ClipboardList } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { AreaRow } from './days/area-row';
import { assignedIn, daysOf, type Assigned } from './days/assigned';
import { Days } from './days/days';
import { messages } from './messages';

const isSettled = (area: Assigned): boolean =>
  (isDone(area) && area.status !== 'NOT_VALID') || area.status === 'INACCESSIBLE';

function ClientAreas({ name, areas }: { name: string; areas: Assigned[] }): ReactElement {
  const t = useMessages(messages);
  const left = areas.filter((area) => !isSettled(area));
  return (
    <section className="stack tight" aria-label={name}>
      <div className="row apart">
        <h2>{name}</h2>
        <Badge tone={left.length > 0 ? 'info' : 'good'}>
          {t('areasLeft', { left: left.length, total: areas.length })}
        </Badge>
      </div>
      <ul className="card-grid">
        {[...left, ...areas.filter(isSettled)].map((area) => (
          <AreaRow key={area._id} area={area} />
        ))}
      </ul>
    </section>
  );
}

/** This user's areas: day by day, and then client by client those that have no day. */
export function MyAreas({ packs }: { packs: Packs }): ReactElement {
  const t = useMessages(messages);
  const today = localDay();
  return (
    <Loaded query={useQuery(listAssignedAreas, {})}>
      {(reply) => {
        const areas = assignedIn(reply, today);
        const days = daysOf(areas, today);
        const undated = areas.filter(({ day }) => !day);
        if (days.length + undated.length === 0) {
          return (
            <Empty icon={ClipboardList} title={t('noneAssigned')} text={t('noneAssignedText')} />
          );
        }
        return (
          <>
            {days.length > 0 && <Days days={days} today={today} packs={packs} />}
            {days.length > 0 && undated.length > 0 && <p className="muted">{t('noDay')}</p>}
            {reply.clients.map(({ _id, companyName }) => {
              const own = undated.filter(({ client }) => client === _id);
              return own.length > 0 && <ClientAreas key={_id} name={companyName} areas={own} />;
            })}
          </>
        );
      }}
    </Loaded>
  );
}
