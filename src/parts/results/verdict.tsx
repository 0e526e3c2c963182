import type { ReactElement, ReactNode } from 'react';
import { toneOf, type Findings, type Reading } from '../../domain/findings';
import { resultWords } from '../../i18n/results';
import { TONE_ICONS } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './results.css?inline';
import { usePhrases } from './use-phrases';

interface VerdictProps {
  findings: Findings<Reading>;
  /** When the area was sampled before. */
  previousDate: string | undefined;
  children?: ReactNode;
}

/** A measurement at a glance. */
export function Verdict({ findings, previousDate, children }: VerdictProps): ReactElement {
  useStyles(css);
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const tone = toneOf(findings.verdict);
  const Icon = TONE_ICONS[tone];
  return (
    <div className="verdict" data-tone={tone} part="verdict">
      <Icon />
      <div className="grow">
        <h2>{r(`verdict.${findings.verdict}`)}</h2>
        <p>{phrases.summary(findings, previousDate)}</p>
        {children}
      </div>
    </div>
  );
}
