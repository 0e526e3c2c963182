import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { listAssignedAreas } from '../../src/contract/farms/assignments';
import { AREA_COLOURS, type AreaStatus } from '../../src/domain/areas';
import { AreaStatusBadge } from '../../src/parts/status-badges';
import { UnsentBadge } from '../../src/parts/unsent-badge';
import { Link, Loaded, useQuery } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { ClipboardList } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { OutlineThumb } from '../../src/ui/outline-thumb';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';

const SETTLED: readonly AreaStatus[] = [
  'VALIDATION_PENDING',
  'COMPLETED',
  'VALIDATED',
  'INACCESSIBLE',
];
const isSettled = ({ status }: Area): boolean => SETTLED.includes(status);

function AreaRow({ area }: { area: Area }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const count = area.targetLocations.length;
  return (
    <li className="card row roomy">
      <OutlineThumb boundary={area} colour={AREA_COLOURS[area.status]} />
      <div className="grow">
        <Link className="card-link" intent={{ to: 'territory', areaId: area._id }}>
          {area.name}
        </Link>
        <p className="muted small">
          {format.hectares(area.areaSize)} ·{' '}
          {count > 0 ? t('plannedPoints', { count }) : t('noPlan')}
        </p>
        <AreaStatusBadge status={area.status} /> <UnsentBadge id={area._id} />
      </div>
    </li>
  );
}

function ClientAreas({ name, areas }: { name: string; areas: Area[] }): ReactElement {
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

/** The areas that a coordinator has given to this user, client by client, those still to do first. */
export function MyAreas(): ReactElement {
  const t = useMessages(messages);
  return (
    <Loaded query={useQuery(listAssignedAreas, {})}>
      {({ clients, soilAreas }) =>
        clients.length === 0 ? (
          <Empty icon={ClipboardList} title={t('noneAssigned')} text={t('noneAssignedText')} />
        ) : (
          clients.map(({ _id, companyName }) => (
            <ClientAreas
              key={_id}
              name={companyName}
              areas={soilAreas.filter(({ client }) => client === _id)}
            />
          ))
        )
      }
    </Loaded>
  );
}
