import type { ReactElement } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { groupProperties } from '../../domain/readings/grouping';
import { resultWords } from '../../i18n/results';
import { testWords } from '../../i18n/tests';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { LevelBadge } from './level-badge';
import { PeerRank } from './peer-rank';
import { usePhrases } from './use-phrases';

function PropertyRow({ reading }: { reading: ViewedReading }): ReactElement {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const range = phrases.range(reading);
  const notes = [phrases.method(reading.method), range && `${r('range')}: ${range}`];
  return (
    <li className="row roomy">
      <div className="grow">
        <strong>{phrases.name(reading)}</strong>
        <p className="muted small">{notes.filter(Boolean).join(' · ')}</p>
        {reading.previous && <p className="muted small">{phrases.before(reading.previous)}</p>}
        <PeerRank reading={reading} />
      </div>
      <div className="finding-status">
        <p className="property-value figures">{phrases.amount(reading)}</p>
        <LevelBadge reading={reading} />
      </div>
    </li>
  );
}

interface PropertyGroupsProps {
  readings: readonly ViewedReading[];
  texture: string;
}

/** The soil and tissue tests, a card for each group. */
export function PropertyGroups({ readings, texture }: PropertyGroupsProps): ReactElement | null {
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  const phrases = usePhrases();
  const groups = groupProperties(readings);
  if (groups.length === 0 && !texture) return null;
  return (
    <div className="columns result-columns">
      {groups.map(([heading, own]) => (
        <Section key={heading} title={names(heading)}>
          <ul className="divided">
            {own.map((reading) => (
              <PropertyRow key={reading.test + reading.method} reading={reading} />
            ))}
          </ul>
        </Section>
      ))}
      {texture && (
        <Section title={r('texture')}>
          <p className="property-value">{phrases.texture(texture)}</p>
        </Section>
      )}
    </div>
  );
}
