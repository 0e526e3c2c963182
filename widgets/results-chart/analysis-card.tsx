import type { ReactElement } from 'react';
import type { Analysis } from '../../src/contract/results/results';
import { toneOf } from '../../src/domain/readings/findings';
import { isDone } from '../../src/domain/sample-progress';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { Badge, TONE_ICONS } from '../../src/ui/feedback';
import { Ban, Check, Clock } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { useStyles } from '../../src/ui/styles';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import css from './styles.css?inline';

function Standing({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const { status, type, publishedCount: ready, rejectedCount, sampleNames } = analysis;
  const total = sampleNames.length - rejectedCount;
  if (isDone({ status, tracingStatus: type })) {
    return <Badge icon={Check}>{t('ready')}</Badge>;
  }
  if (ready > 0) {
    return (
      <Badge tone="info" icon={Clock}>
        {ready === total ? t('measurementReady') : t('partlyReady', { ready, total })}
      </Badge>
    );
  }
  return status === 'RECEIVED' ? (
    <Badge icon={Check}>{word('sampleStatus.RECEIVED')}</Badge>
  ) : (
    <SampleStatusBadge status={status} />
  );
}

/** The worst of its samples' verdicts. Among several, it says whose that is. */
function FolioVerdict({ analysis }: { analysis: Analysis }): ReactElement | null {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { verdict, isOld, sampleNames, publishedCount } = analysis;
  if (!verdict) return null;
  const tone = isOld && toneOf(verdict) === 'good' ? 'neutral' : toneOf(verdict);
  const Icon = TONE_ICONS[tone];
  const isOfOne = publishedCount < sampleNames.length || toneOf(verdict) !== 'good';
  const notes = [
    new Set(sampleNames).size > 1 && isOfOne && sampleNames[0],
    isOld && t('old'),
  ].filter(Boolean);
  return (
    <p className="row folio-verdict" data-tone={tone}>
      <Icon />
      {r(verdict === 'untested' ? 'verdict.noThreatTests' : `verdict.${verdict}`)}
      {notes.length > 0 && ` (${notes.join(', ')})`}
    </p>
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
      <div>
        <h2 className="truncate">{[...new Set(analysis.sampleNames)].join(', ')}</h2>
        <FolioVerdict analysis={analysis} />
      </div>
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
