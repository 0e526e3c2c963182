import type { ReactElement } from 'react';
import type { OrganismReading } from '../../src/contract/measurement';
import { toneOf, type Change, type Finding } from '../../src/domain/findings';
import { resultWords } from '../../src/i18n/results';
import { Badge } from '../../src/ui/feedback';
import {
  ArrowDownRight,
  ArrowRight,
  ArrowUpRight,
  CirclePlus,
  type LucideIcon,
} from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { usePhrases } from './use-phrases';

const CHANGE_ICONS: Record<Change, LucideIcon> = {
  new: CirclePlus,
  up: ArrowUpRight,
  down: ArrowDownRight,
  steady: ArrowRight,
};

interface FindingListProps {
  group: 'threats' | 'beneficials';
  findings: readonly Finding<OrganismReading>[];
}

function FindingRow({
  finding,
  isThreat,
}: {
  finding: Finding<OrganismReading>;
  isThreat: boolean;
}): ReactElement {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const { reading, level, change } = finding;
  const { moType, possibleThreat } = reading;
  const about = [
    moType && r(`type.${moType}`),
    typeof possibleThreat === 'string' && possibleThreat,
  ];
  const ChangeIcon = change && CHANGE_ICONS[change];
  const beneficialTone = level === 'high' || level === 'medium' ? 'good' : 'neutral';
  return (
    <li className="row roomy">
      <div className="grow">
        <strong>
          <em>{reading.name}</em>
        </strong>
        <p className="muted small">{about.filter(Boolean).join(' · ')}</p>
        <p className="small figures">{phrases.amount(reading)}</p>
      </div>
      <div className="finding-status">
        {reading.interpretation && (
          <Badge tone={isThreat ? toneOf(level ?? 'unrated') : beneficialTone}>
            {phrases.interpretation(reading)}
          </Badge>
        )}
        {ChangeIcon && (
          <span className="row muted small">
            <ChangeIcon />
            {r(`change.${change}`)}
          </span>
        )}
      </div>
    </li>
  );
}

export function FindingList({ group, findings }: FindingListProps): ReactElement | null {
  const r = useMessages(resultWords);
  if (findings.length === 0) return null;
  return (
    <Section title={r(`group.${group}`)}>
      <ul className="divided">
        {findings.map((finding) => (
          <FindingRow key={finding.reading.name} finding={finding} isThreat={group === 'threats'} />
        ))}
      </ul>
    </Section>
  );
}
