import type { ReactElement } from 'react';
import type { SampleSummary } from '../../src/contract/sampling/sample-summaries';
import { localDay } from '../../src/domain/dates';
import { formatKitCode } from '../../src/domain/kits';
import { isDue, shownDate } from '../../src/domain/sample-dates';
import { progressOf } from '../../src/domain/sample-progress';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { UnsentBadge } from '../../src/parts/unsent-badge';
import { Link, type Bound } from '../../src/runtime';
import { Badge, Progress } from '../../src/ui/feedback';
import { CheckField } from '../../src/ui/fields';
import { CalendarClock, Camera, MapPin } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { sampleWords } from '../../src/i18n/samples';
import { messages } from './messages';
import { NextStep } from './next-step';
import { useSampleTitle } from './use-sample-title';

interface SampleCardProps {
  sample: SampleSummary;
  /** Present when the sample can be chosen for a shipment. */
  selection?: Omit<Bound<boolean>, 'error'>;
}

export function SampleCard({ sample, selection }: SampleCardProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const format = useFormat();
  const { _id, name, status, container, dueDate, pointCount, photoCount, statusReason } = sample;
  const date = shownDate(sample);
  const due = isDue(sample, localDay());

  return (
    <li className="card stack tight sample-card" part="card" data-chosen={selection?.value}>
      <div className="row apart">
        <div className="grow">
          <Link className="card-link" intent={{ to: 'sample', sampleId: _id }}>
            {name}
          </Link>
          <p className="muted small">{useSampleTitle()(sample)}</p>
        </div>
        <div className="sample-badges">
          <SampleStatusBadge status={status} />
          <UnsentBadge id={_id} />
        </div>
      </div>
      {(container || date) && (
        <div className="row apart wrap small figures">
          <span>{container && formatKitCode(container.code)}</span>
          <span className="muted">{date && format.dateTime(date)}</span>
        </div>
      )}
      {status === 'NOT_STARTED' && dueDate && (
        <p>
          <Badge tone={due ? 'warning' : 'neutral'} icon={CalendarClock}>
            {t(due ? 'dueSince' : 'dueOn', { date: format.day(dueDate) })}
          </Badge>
        </p>
      )}
      {statusReason ? (
        <p className="muted small truncate">{statusReason}</p>
      ) : (
        <Progress percent={progressOf(sample)} label={t('progressOf', { name })} />
      )}
      <div className="row apart sample-foot">
        <p className="row wrap muted small">
          {pointCount > 0 && (
            <>
              <span className="row">
                <MapPin />
                {s('pointCount', { count: pointCount })}
              </span>
              <span className="row">
                <Camera />
                {t('photoCount', { count: photoCount })}
              </span>
            </>
          )}
        </p>
        {selection ? (
          <CheckField {...selection} label={t(sample.part ? 'chooseVisit' : 'choose')} />
        ) : (
          <NextStep sample={sample} />
        )}
      </div>
    </li>
  );
}
