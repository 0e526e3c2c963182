import type { ReactElement } from 'react';
import type { Sample } from '../../src/contract/sampling/sample';
import { daysBetween, localDay } from '../../src/domain/dates';
import { formatKitCode } from '../../src/domain/kits';
import { depthOf } from '../../src/domain/readings/sample-depth';
import { isDone } from '../../src/domain/sample-progress';
import { vocabulary } from '../../src/i18n/vocabulary';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { Clock, ClockAlert, Flag } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

export interface Queued {
  sample: Sample;
  isLate: boolean;
  isHeld: boolean;
}

/** Days from which a wait that has no promised time, such as for a kit to arrive, is marked. */
const LONG_WAIT = 7;

export function QueueCard({ sample, isLate, isHeld }: Queued): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const isWaiting = !isDone(sample) && sample.status !== 'REJECTED';
  const since = sample.receivedAt ?? sample.endDate ?? sample.updatedAt;
  const days = daysBetween(localDay(new Date(since)), localDay());
  const isPromised = sample.status === 'RECEIVED' || sample.status === 'MEASURING';
  const isLong = isPromised ? isLate : days >= LONG_WAIT;
  return (
    <li className="card stack tight">
      <div className="row apart">
        <div className="grow">
          <Link className="card-link" intent={{ to: 'worksheet', sampleId: sample._id }}>
            {sample.name}
          </Link>
          <p className="muted small">
            {[
              format.depth(depthOf(sample.depthTop, sample.depth)),
              sample.client.companyName,
              sample.folioAnalysis,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <SampleStatusBadge status={sample.status} />
      </div>
      <div className="row apart wrap small">
        <span className="figures">
          {formatKitCode(sample.container?.code ?? '')} · {word(`analysis.${sample.tracingStatus}`)}
        </span>
        {isHeld && (
          <Badge tone="danger" icon={Flag}>
            {t('held')}
          </Badge>
        )}
        {isWaiting ? (
          <Badge tone={isLong ? 'warning' : 'neutral'} icon={isLong ? ClockAlert : Clock}>
            {days > 0 ? t('waiting', { count: days }) : t('today')}
            {isLate && ` · ${t('late')}`}
          </Badge>
        ) : (
          <span className="muted">{format.date(sample.updatedAt)}</span>
        )}
      </div>
    </li>
  );
}
