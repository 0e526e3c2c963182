import type { ReactElement } from 'react';
import type { OrganismReading } from '../../contract/results/measurement';
import { levelTone, type Finding } from '../../domain/findings';
import { resultWords } from '../../i18n/results';
import { Badge } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { ChangeMark } from './change-mark';
import { usePhrases } from './use-phrases';

interface FindingListProps {
  group: 'threats' | 'beneficials';
  findings: readonly Finding<OrganismReading>[];
}

export function FindingList({ group, findings }: FindingListProps): ReactElement | null {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  if (findings.length === 0) return null;
  return (
    <Section title={r(`group.${group}`)}>
      <ul className="divided">
        {findings.map(({ reading, level, change }) => (
          <li key={reading.name} className="row roomy">
            <div className="grow">
              <strong>
                <em>{reading.name}</em>
              </strong>
              <p className="muted small">{phrases.about(reading)}</p>
              <p className="small figures">{phrases.amount(reading)}</p>
            </div>
            <div className="finding-status">
              {reading.interpretation && (
                <Badge tone={levelTone(group, level)}>{phrases.interpretation(reading)}</Badge>
              )}
              {change && <ChangeMark change={change} />}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
