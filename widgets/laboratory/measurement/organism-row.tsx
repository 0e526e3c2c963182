import type { ReactElement } from 'react';
import { LEVELS } from '../../../src/domain/results';
import { resultWords } from '../../../src/i18n/results';
import {
  NumberField,
  optionsOf,
  SelectField,
  TextField,
  type Option,
} from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { OUTCOMES, type OrganismEntry } from './values';
import { messages } from '../messages';

interface OrganismRowProps {
  entry: OrganismEntry;
  errorAt: (field: string) => string | undefined;
  onChange: (changes: Partial<OrganismEntry>) => void;
}

export function OrganismRow({ entry, errorAt, onChange }: OrganismRowProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { name, outcome, interpretation, umc } = entry;
  const levels: Option[] = optionsOf(LEVELS, (level) => r(`level.${level}`));
  if (interpretation && !levels.some(({ value }) => value === interpretation)) {
    levels.push({ value: interpretation, label: interpretation });
  }

  return (
    <li>
      <div className="entry-row organism-row" role="group" aria-label={name}>
        <div className="entry-name">
          <em>{name}</em>
          <p className="muted small">
            {r(entry.possibleThreat ? 'kind.threat' : 'kind.beneficial')}
          </p>
        </div>
        <SelectField
          label={t('outcome')}
          value={outcome}
          options={optionsOf(OUTCOMES, (key) => t(`outcome.${key}`))}
          onChange={(next) =>
            onChange({ outcome: next, cq: '', concentration: '', interpretation: '' })
          }
        />
        <NumberField
          label={r('cq')}
          data-column="cq"
          value={entry.cq}
          error={errorAt('cq')}
          onChange={(cq) => onChange({ cq, outcome: 'detected' })}
        />
        <TextField
          label={r('concentration')}
          data-column="concentration"
          autoComplete="off"
          value={entry.concentration}
          error={errorAt('concentration')}
          // A level that was worked out for the old value must not stay with the new one.
          onChange={(concentration) =>
            onChange({ concentration, outcome: 'detected', interpretation: '' })
          }
        />
        <TextField
          label={r('unit')}
          data-column="unit"
          value={umc}
          error={errorAt('umc')}
          onChange={(unit) => onChange({ umc: unit, interpretation: '' })}
        />
        <SelectField
          label={r('interpretation')}
          placeholder={t('byRange')}
          disabled={outcome !== 'detected'}
          value={interpretation}
          options={levels}
          onChange={(level) => onChange({ interpretation: level })}
        />
      </div>
    </li>
  );
}
