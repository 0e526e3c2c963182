import type { ReactElement } from 'react';
import type { QueueStage } from '../../src/contract/laboratory/laboratory';
import type { Sample } from '../../src/contract/sampling/sample';
import { daysBetween, localDay } from '../../src/domain/dates';
import { formatKitCode } from '../../src/domain/kits';
import { vocabulary } from '../../src/i18n/vocabulary';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { Clock, ClockAlert } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** Days of waiting from which a sample is flagged. */
const LONG_WAIT = 7;

export function QueueCard({ sample, stage }: { sample: Sample; stage: QueueStage }): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const isWaiting = stage !== 'done' && stage !== 'correction';
  const since = sample.receivedAt ?? sample.endDate ?? sample.updatedAt;
  const days = daysBetween(localDay(new Date(since)), localDay());
  return (
    <li className="card stack tight">
      <div className="row apart">
        <div className="grow">
          <Link className="card-link" intent={{ to: 'worksheet', sampleId: sample._id }}>
            {sample.name}
          </Link>
          <p className="muted small">
            {[sample.client.companyName, sample.folioAnalysis].filter(Boolean).join(' · ')}
          </p>
        </div>
        <SampleStatusBadge status={sample.status} />
      </div>
      <div className="row apart wrap small">
        <span className="figures">
          {formatKitCode(sample.container?.code ?? '')} · {word(`analysis.${sample.tracingStatus}`)}
        </span>
        {isWaiting ? (
          <Badge
            tone={days < LONG_WAIT ? 'neutral' : 'warning'}
            icon={days < LONG_WAIT ? Clock : ClockAlert}
          >
            {days > 0 ? t('waiting', { count: days }) : t('today')}
          </Badge>
        ) : (
          <span className="muted">{format.date(sample.updatedAt)}</span>
        )}
      </div>
    </li>
  );
}
