import type { ReactElement } from 'react';
import type { Analysis } from '../../src/contract/results/results';
import { isDone } from '../../src/domain/sample-status';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { Ban, Check, Clock } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

function Standing({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const { status, type, publishedCount: ready, rejectedCount, sampleNames } = analysis;
  const total = sampleNames.length - rejectedCount;
  if (isDone({ status, tracingStatus: type })) {
    return (
      <Badge tone="good" icon={Check}>
        {t('ready')}
      </Badge>
    );
  }
  if (ready > 0) {
    return (
      <Badge tone="info" icon={Clock}>
        {ready === total ? t('measurementReady') : t('partlyReady', { ready, total })}
      </Badge>
    );
  }
  return status === 'RECEIVED' ? (
    <Badge tone="good" icon={Check}>
      {word('sampleStatus.RECEIVED')}
    </Badge>
  ) : (
    <SampleStatusBadge status={status} />
  );
}

export function AnalysisCard({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const notify = useNotify();
  const { folio, type, status, sampleId, publishedCount, rejectedCount, nextResult } = analysis;
  const title = r('folio', { folio });
  // A published result or a rejection's reason is always worth opening the folio for.
  const isClosed =
    type === 'MONITORING' && status === 'MEASURING' && publishedCount + rejectedCount === 0;
  return (
    <li className="card stack tight" part="card">
      <div className="row apart wrap">
        {isClosed ? (
          <button type="button" className="card-link" onClick={() => notify('info', r('pending'))}>
            {title}
          </button>
        ) : (
          <Link
            className="card-link"
            intent={{ to: 'result', folio, sampleId: sampleId ?? undefined }}
          >
            {title}
          </Link>
        )}
        <Standing analysis={analysis} />
      </div>
      <p className="truncate">{analysis.sampleNames.join(', ')}</p>
      <div className="row apart wrap">
        <p className="muted small">
          {word(`analysis.${type}`)} · {format.date(analysis.date)}
        </p>
        {rejectedCount > 0 && status !== 'REJECTED' && (
          <Badge tone="danger" icon={Ban}>
            {t('rejectedCount', { count: rejectedCount })}
          </Badge>
        )}
      </div>
      {nextResult && <p className="small">{t('nextSample', { date: format.day(nextResult) })}</p>}
    </li>
  );
}
