import type { ReactElement } from 'react';
import type { Analysis } from '../../src/contract/results';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { Check } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

export function AnalysisCard({ analysis }: { analysis: Analysis }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { folio, sampleNames, publishedCount: ready, nextResult } = analysis;
  const total = sampleNames.length;
  return (
    <li className="card stack tight" part="card">
      <div className="row apart">
        <Link className="card-link" intent={{ to: 'result', folio }}>
          {r('folio', { folio })}
        </Link>
        {ready === 0 ? (
          <SampleStatusBadge status={analysis.status} />
        ) : (
          <Badge tone="good" icon={Check}>
            {ready === total ? t('ready') : t('partlyReady', { ready, total })}
          </Badge>
        )}
      </div>
      <p className="truncate">{sampleNames.join(', ')}</p>
      <p className="muted small">
        {word(`analysis.${analysis.type}`)} · {format.date(analysis.date)}
      </p>
      {nextResult && <p className="small">{t('nextSample', { date: format.day(nextResult) })}</p>}
    </li>
  );
}
