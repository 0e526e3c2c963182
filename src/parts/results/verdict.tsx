import type { ReactElement, ReactNode } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { toneOf, type Findings } from '../../domain/readings/findings';
import { TONE_ICONS } from '../../ui/feedback';
import { useStyles } from '../../ui/styles';
import css from './results.css?inline';
import { usePhrases } from './use-phrases';

interface VerdictProps {
  findings: Findings<ViewedReading>;
  /** An old result is never shown as good news. */
  isOld?: boolean;
  children?: ReactNode;
}

/** A measurement at a glance. */
export function Verdict({ findings, isOld, children }: VerdictProps): ReactElement {
  useStyles(css);
  const phrases = usePhrases();
  const fresh = toneOf(findings.verdict);
  const tone = isOld && fresh === 'good' ? 'neutral' : fresh;
  const Icon = TONE_ICONS[tone];
  return (
    <div className="verdict" data-tone={tone} part="verdict">
      <Icon />
      <div className="grow">
        <h2>{phrases.verdict(findings)}</h2>
        <p>{phrases.summary(findings)}</p>
        {children}
      </div>
    </div>
  );
}
