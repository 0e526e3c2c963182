import type { ReactElement } from 'react';
import type { Outcome } from '../../contract/advice/outcome';
import { intervalPlaces } from '../../domain/trials/chart';
import type { Finding } from '../../domain/trials/model';
import { leadingRound, toneOfFinding } from '../../domain/trials/verdict';
import { Badge, TONE_ICONS } from '../../ui/feedback';
import { Table } from '../../ui/table';
import { TrialChart } from './trial-chart';
import { useWording } from './use-wording';

interface FindingProps {
  outcome: Outcome;
  finding: Finding;
}

/** The interval as a bar, which crosses the middle line where there is no clear difference. */
function IntervalBar({ outcome, finding }: FindingProps): ReactElement | null {
  const { t } = useWording(outcome);
  const round = leadingRound(finding);
  const estimate = round?.ratio ?? round?.main.change ?? null;
  if (!round || round.low === null || round.high === null || estimate === null) return null;
  const [low, middle, high] = intervalPlaces(finding, [round.low, estimate, round.high]);
  return (
    <div className="interval small muted" data-tone={toneOfFinding(finding)} aria-hidden>
      <span
        className="interval-bar"
        style={{ left: `${100 * low}%`, right: `${100 - 100 * high}%` }}
      />
      <span className="interval-dot" style={{ left: `${100 * middle}%` }} />
      {t('noChange')}
    </div>
  );
}

function Answer({ outcome, finding }: FindingProps): ReactElement {
  const { t, format, words } = useWording(outcome);
  const round = leadingRound(finding);
  const tone = toneOfFinding(finding);
  const about = [round && t('roundOf', { date: format.day(round.date) }), words.detail(finding)];
  return (
    <div className="stack tight">
      <div className="row wrap">
        {round && (
          <Badge tone={tone} icon={TONE_ICONS[tone]}>
            {words.verdict(finding)}
          </Badge>
        )}
        <span className="muted small">{about.filter(Boolean).join(' · ')}</span>
      </div>
      <h3 className="trial-sentence">{words.sentence(finding)}</h3>
      <p>{words.certainty(finding)}</p>
      <IntervalBar {...{ outcome, finding }} />
      <p className="muted small">{words.notes(finding).join(' ')}</p>
    </div>
  );
}

export function FindingCard({ outcome, finding }: FindingProps): ReactElement {
  const { t, words } = useWording(outcome);
  const [header = [], ...rows] = words.table(finding);
  return (
    <li className="trial-finding">
      <Answer {...{ outcome, finding }} />
      <TrialChart {...{ outcome, finding }} />
      {rows.length > 1 && (
        <details className="trial-more">
          <summary>{t('everyRound')}</summary>
          <Table
            label={t('everyRound')}
            rows={rows}
            columns={header.map((title, at) => ({ title, cell: (row: string[]) => row[at] }))}
          />
        </details>
      )}
    </li>
  );
}
