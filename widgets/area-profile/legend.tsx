import type { ReactElement } from 'react';
import { isOrganism, type Reading } from '../../src/domain/readings/reading';
import type { Trend } from '../../src/domain/readings/trends';
import { resultWords } from '../../src/i18n/results';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface LegendProps {
  trends: readonly Trend<Reading>[];
  hasApplications: boolean;
}

/** Explains only the marks that the timeline has. */
export function Legend({ trends, hasApplications }: LegendProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const kinds = new Set(trends.flatMap(({ observations }) => observations.map(({ kind }) => kind)));
  const keys = [
    { kind: 'amount', text: '', label: t('measured'), isShown: true },
    { kind: 'limit', text: '<', label: t('limit'), isShown: kinds.has('limit') },
    {
      kind: 'absent',
      text: t('absentMark'),
      label: r('notDetected'),
      isShown: kinds.has('absent'),
    },
    { kind: 'present', text: '+', label: t('noAmount'), isShown: kinds.has('present') },
    { kind: 'application', text: '', label: t('application'), isShown: hasApplications },
  ].filter(({ isShown }) => isShown);
  return (
    <ul className="row wrap muted small timeline-legend">
      {keys.map(({ kind, text, label }) => (
        <li key={kind} className="row">
          <span className="time-mark" data-kind={kind} aria-hidden>
            {text}
          </span>
          {label}
        </li>
      ))}
      {trends.some(({ subject }) => isOrganism(subject)) && <li>{t('logAxes')}</li>}
    </ul>
  );
}
