import type { ReactElement } from 'react';
import type { Outcome } from '../../contract/advice/outcome';
import { describeCorrection } from '../../i18n/trials/asides';
import { Notice } from '../../ui/feedback';
import { useWording } from './use-wording';

/** What the laboratory has corrected since the figures were frozen, and what they would be now. */
export function Corrections({ outcome }: { outcome: Outcome }): ReactElement | null {
  const wording = useWording(outcome);
  const { t, words } = wording;
  if (outcome.corrections.length === 0) return null;
  return (
    <Notice tone="warning">
      <strong>{t('corrections')}</strong>
      <ul className="trial-points small">
        {outcome.corrections.map((one, at) => (
          <li key={at}>{describeCorrection(wording, outcome.zones, one)}</li>
        ))}
      </ul>
      {outcome.corrected.map((finding) => (
        <p key={finding.series}>
          <strong>{t('withCorrections')}</strong> {words.sentence(finding)} {words.verdict(finding)}
          . {words.certainty(finding)}
        </p>
      ))}
    </Notice>
  );
}
