import type { ReactElement } from 'react';
import type { Sample } from '../../src/contract/sample';
import { daysBetween, localDay } from '../../src/domain/dates';
import { formatKitCode } from '../../src/domain/kits';
import { vocabulary } from '../../src/i18n/vocabulary';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { Clock } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export function QueueCard({ sample }: { sample: Sample }): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const since = sample.receivedAt ?? sample.endDate ?? sample.updatedAt;
  const days = daysBetween(localDay(new Date(since)), localDay());
  return (
    <li className="card stack tight">
      <div className="row apart">
        <div className="grow">
          <Link className="card-link" intent={{ to: 'worksheet', sampleId: sample._id }}>
            {sample.name}
          </Link>
          <p className="muted small">{sample.client.companyName}</p>
        </div>
        <SampleStatusBadge status={sample.status} />
      </div>
      <div className="row apart wrap small">
        <span className="figures">
          {formatKitCode(sample.container?.code ?? '')} · {word(`analysis.${sample.tracingStatus}`)}
        </span>
        <span className="row muted">
          <Clock />
          {days > 0 ? t('waiting', { count: days }) : t('today')}
        </span>
      </div>
    </li>
  );
}
