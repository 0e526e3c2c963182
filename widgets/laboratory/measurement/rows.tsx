import type { ReactElement } from 'react';
import type { Hold } from '../../../src/contract/laboratory/run';
import { LEVELS } from '../../../src/domain/readings/reading';
import { isHeld } from '../../../src/domain/runs/flags';
import { resultWords } from '../../../src/i18n/results';
import { usePhrases } from '../../../src/parts/results/use-phrases';
import { Badge } from '../../../src/ui/feedback';
import { NumberField, optionsOf, SelectField, type Option } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useHoldText } from '../holds';
import { messages } from '../messages';
import { MethodField, UnitField } from '../test-fields';
import { CHOSEN_OUTCOMES, outcomeOf, type Row } from './values';

export interface RowProps {
  row: Row;
  hold?: Hold;
  errorAt: (field: string) => string | undefined;
  onChange: (changes: Partial<Row>) => void;
}

function LevelField({ row, onChange }: RowProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { interpretation } = row;
  const levels: Option[] = optionsOf(LEVELS, (level) => r(`level.${level}`));
  if (interpretation && !levels.some(({ value }) => value === interpretation))
    levels.push({ value: interpretation, label: interpretation });
  return (
    <SelectField
      label={r('interpretation')}
      placeholder={t('byRange')}
      disabled={outcomeOf(row) !== 'detected'}
      value={interpretation}
      options={levels}
      onChange={(level) => onChange({ interpretation: level })}
    />
  );
}

/** Heads the columns on a wide screen, and stays in view. Screen readers have each field's own label. */
export function RowHeadings({ kind }: { kind: 'soil' | 'organism' }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const titles =
    kind === 'soil'
      ? [r('test'), r('column.value'), r('unit'), r('column.method')]
      : [r('organism'), t('outcome'), r('cq'), r('concentration'), r('unit'), r('interpretation')];
  return (
    <div className={`entry-row entry-headings ${kind}-row`} aria-hidden>
      {titles.map((title) => (
        <span key={title}>{title}</span>
      ))}
    </div>
  );
}

// A level that was chosen for one value must not stay with another.
const RETYPED = { chosen: 'untested', interpretation: '' } as const;

export function PropertyRow({ row, errorAt, onChange }: RowProps): ReactElement {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const name = phrases.name(row);
  return (
    <div className="entry-row soil-row" role="group" aria-label={name}>
      <strong className="entry-name">{name}</strong>
      <NumberField
        label={r('column.value')}
        data-column="soil-value"
        inputMode="text"
        placeholder={row.chosen === 'notDetected' ? r('notDetected') : undefined}
        value={row.value}
        error={errorAt('value') ?? errorAt('test')}
        onChange={(value) => onChange({ ...RETYPED, value })}
      />
      <UnitField
        data-column="soil-unit"
        value={row.unit}
        error={errorAt('unit')}
        onChange={(unit) => onChange({ unit })}
      />
      <MethodField
        data-column="soil-method"
        value={row.method}
        error={errorAt('method')}
        onChange={(method) => onChange({ method })}
      />
    </div>
  );
}

export function OrganismRow(props: RowProps): ReactElement {
  const { row, hold, errorAt, onChange } = props;
  const holdText = useHoldText();
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  return (
    <div className="entry-row organism-row" role="group" aria-label={row.test}>
      <div className="entry-name">
        <em>{row.test}</em>
        <p className="muted small">
          {[r(`kind.${row.kind}`), phrases.method(row.method)].filter(Boolean).join(' · ')}
        </p>
        {hold && <Badge tone={isHeld(hold) ? 'danger' : 'info'}>{holdText(hold)}</Badge>}
      </div>
      <SelectField
        label={t('outcome')}
        value={outcomeOf(row)}
        error={errorAt('test')}
        options={optionsOf(CHOSEN_OUTCOMES, (key) => t(`outcome.${key}`))}
        onChange={(chosen) => onChange({ chosen, cq: '', value: '', interpretation: '' })}
      />
      <NumberField
        label={r('cq')}
        data-column="cq"
        inputMode="text"
        value={row.cq}
        error={errorAt('cq')}
        onChange={(cq) => onChange({ cq, chosen: 'untested' })}
      />
      <NumberField
        label={r('concentration')}
        data-column="concentration"
        inputMode="text"
        value={row.value}
        error={errorAt('value')}
        onChange={(value) => onChange({ ...RETYPED, value })}
      />
      <UnitField
        data-column="unit"
        value={row.unit}
        error={errorAt('unit')}
        onChange={(unit) => onChange({ unit, interpretation: '' })}
      />
      <LevelField {...props} />
    </div>
  );
}
