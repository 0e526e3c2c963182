import type { ReactElement } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { resultWords } from '../../i18n/results';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { ChangeMark } from './change-mark';
import { LevelBadge } from './level-badge';
import { PeerRank } from './peer-rank';
import { RangeBar } from './range-bar';
import { usePhrases } from './use-phrases';

interface FindingListProps {
  kind: 'threat' | 'beneficial';
  readings: readonly ViewedReading[];
}

/** The disease in the reader's language comes first, and then the organism that causes it. */
function Finding({ reading }: { reading: ViewedReading }): ReactElement {
  const phrases = usePhrases();
  const { test, harm, previous, change } = reading;
  const title = phrases.title(reading);
  const about = phrases.about({ ...reading, disease: null, harm: harm === title ? '' : harm });
  return (
    <li className="finding">
      <div className="row roomy">
        <div className="grow">
          <strong>{title === test ? <em>{test}</em> : title}</strong>
          <p className="muted small">
            {title !== test && <em>{test}</em>}
            {title !== test && about && ' · '}
            {about}
          </p>
        </div>
        <div className="finding-status">
          <LevelBadge reading={reading} />
          {change && <ChangeMark change={change} />}
        </div>
      </div>
      <RangeBar reading={reading} />
      <p className="figures">
        {[phrases.amount(reading), phrases.method(reading.method)].filter(Boolean).join(' · ')}
      </p>
      {previous && <p className="muted small finding-before">{phrases.before(previous)}</p>}
      <PeerRank reading={reading} />
    </li>
  );
}

export function FindingList({ kind, readings }: FindingListProps): ReactElement | null {
  const r = useMessages(resultWords);
  if (readings.length === 0) return null;
  return (
    <Section title={r(`group.${kind}`)}>
      <ul className="divided">
        {readings.map((reading) => (
          <Finding key={reading.test + reading.method} reading={reading} />
        ))}
      </ul>
    </Section>
  );
}
