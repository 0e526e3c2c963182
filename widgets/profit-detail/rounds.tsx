import type { ReactElement } from 'react';
import type { Proposal } from '../../src/contract/advice/proposal';
import { localDay } from '../../src/domain/dates';
import { isOpen } from '../../src/domain/sample-progress';
import { hasResults } from '../../src/domain/sample-status';
import { proposalWords } from '../../src/i18n/proposals';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { LinkButton, useAccess } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

type Planned = Proposal['samples'][number];

function PlannedSample({ sample }: { sample: Planned }): ReactElement {
  const t = useMessages(messages);
  const cropName = useCropName();
  const { can } = useAccess();
  const { status, folioAnalysis: folio, areaId } = sample;
  const isDue = isOpen(status) && sample.date <= localDay();
  return (
    <li className="row wrap">
      <span className="grow ample">
        {sample.name} <span className="muted small">{cropName(sample.crop)}</span>
      </span>
      {isDue && status === 'NOT_STARTED' ? (
        <Badge tone="warning">{t('dueNow')}</Badge>
      ) : (
        <SampleStatusBadge status={status} />
      )}
      {isDue && can('fieldWork') && (
        <LinkButton intent={{ to: 'sampling', areaId }}>{t('takeSample')}</LinkButton>
      )}
      {folio && hasResults(sample) && (
        <LinkButton intent={{ to: 'result', folio, sampleId: sample._id }}>
          {t('folio', { folio })}
        </LinkButton>
      )}
    </li>
  );
}

export function Rounds({ version }: { version: Proposal }): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { samples, cycleLength } = version;
  const firsts = samples.filter(({ round }, index) => round !== samples[index - 1]?.round);
  return (
    <Section title={p('rounds')}>
      {samples.length === 0 ? (
        <p className="muted">{t('roundsOnAcceptance', { rounds: cycleLength + 1 })}</p>
      ) : (
        <ol className="divided">
          {firsts.map(({ round, date }) => (
            <li key={round} className="stack tight">
              <p>
                <strong>{p('round', { number: round + 1 })}</strong>
                <span className="muted">
                  {' · '}
                  {word(round === 0 ? 'analysis.INITIAL' : 'analysis.MONITORING')} ·{' '}
                  {format.day(date)}
                </span>
              </p>
              <ul className="stack tight">
                {samples
                  .filter((sample) => sample.round === round)
                  .map((sample) => (
                    <PlannedSample key={sample._id} sample={sample} />
                  ))}
              </ul>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
