import type { ReactElement, ReactNode } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { toneOf, type Findings } from '../../domain/readings/findings';
import { resultWords } from '../../i18n/results';
import { TONE_ICONS } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './results.css?inline';
import { usePhrases } from './use-phrases';

interface VerdictProps {
  findings: Findings<ViewedReading>;
  /** Set for a result that is older than this many days, which is never shown as good news. */
  olderThan?: number;
  children?: ReactNode;
}

/** A measurement at a glance. */
export function Verdict({ findings, olderThan, children }: VerdictProps): ReactElement {
  useStyles(css);
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const fresh = toneOf(findings.verdict);
  const tone = olderThan && fresh === 'good' ? 'neutral' : fresh;
  const Icon = TONE_ICONS[tone];
  return (
    <div className="verdict" data-tone={tone} part="verdict">
      <Icon />
      <div className="grow">
        <h2>{phrases.verdict(findings)}</h2>
        <p>{phrases.summary(findings)}</p>
        {olderThan && <p>{r('old', { days: olderThan })}</p>}
        {children}
      </div>
    </div>
  );
}
