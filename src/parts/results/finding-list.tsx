import type { ReactElement } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { resultWords } from '../../i18n/results';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { ChangeMark } from './change-mark';
import { LevelBadge } from './level-badge';
import { usePhrases } from './use-phrases';

interface FindingListProps {
  kind: 'threat' | 'beneficial';
  readings: readonly ViewedReading[];
}

export function FindingList({ kind, readings }: FindingListProps): ReactElement | null {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  if (readings.length === 0) return null;
  return (
    <Section title={r(`group.${kind}`)}>
      <ul className="divided">
        {readings.map((reading) => (
          <li key={reading.test + reading.method} className="row roomy">
            <div className="grow">
              <strong>
                <em>{reading.test}</em>
              </strong>
              <p className="muted small">{phrases.about(reading)}</p>
              <p className="small figures">
                {[phrases.amount(reading), phrases.method(reading.method)]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              {reading.previous && (
                <p className="muted small">{phrases.before(reading.previous)}</p>
              )}
            </div>
            <div className="finding-status">
              <LevelBadge reading={reading} />
              {reading.change && <ChangeMark change={reading.change} />}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
