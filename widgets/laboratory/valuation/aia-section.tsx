import type { ReactElement } from 'react';
import { AIA_TYPES } from '../../../src/domain/valuation';
import { resultWords } from '../../../src/i18n/results';
import { valuationWords } from '../../../src/i18n/valuation';
import type { FormState } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { CheckField, NumberField, optionsOf, SelectField, TextField } from '../../../src/ui/fields';
import { Plus, Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { messages } from '../messages';
import { changed } from '../rows';
import { measuredPoints, type SeriesEntry, type ValuationValues } from './values';

const USUAL_HOURS = ['0', '24', '48', '72'];

interface SeriesRowProps {
  title: string;
  entry: SeriesEntry;
  errorAt: (path: string) => string | undefined;
  onChange: (changes: Partial<SeriesEntry>) => void;
  onRemove: () => void;
}

function Points({ entry, errorAt, onChange }: Omit<SeriesRowProps, 'onRemove'>): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { points } = entry;
  const measured = measuredPoints(entry);
  return (
    <div className="aia-points">
      {points.map((point, index) => {
        const path = `dataChart.data.${measured.indexOf(point)}`;
        const listError = index === 0 ? errorAt('dataChart.data') : undefined;
        return (
          <div key={index} role="group" aria-label={t('reading', { number: index + 1 })}>
            <NumberField
              label={r('column.hours')}
              value={point.time}
              error={errorAt(`${path}.time`)}
              data-column="hours"
              onChange={(time) => onChange({ points: changed(points, index, { time }) })}
            />
            <NumberField
              label="ppm"
              value={point.ppm}
              error={errorAt(`${path}.ppm`) ?? listError}
              data-column="ppm"
              onChange={(ppm) => onChange({ points: changed(points, index, { ppm }) })}
            />
          </div>
        );
      })}
      <IconButton
        icon={Plus}
        label={t('addReading')}
        onClick={() => onChange({ points: [...points, { time: '', ppm: '' }] })}
      />
    </div>
  );
}

function SeriesRow(props: SeriesRowProps): ReactElement {
  const { title, entry, errorAt, onChange, onRemove } = props;
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const v = useMessages(valuationWords);
  return (
    <div className="stack tight" role="group" aria-label={title}>
      <div className="plate-row">
        <TextField
          label={v('strain')}
          value={entry.name}
          error={errorAt('name')}
          autoFocus={entry.name === ''}
          onChange={(name) => onChange({ name })}
        />
        <SelectField
          label={r('organismType')}
          value={entry.mo}
          options={optionsOf(AIA_TYPES, (type) => r(`type.${type}`))}
          onChange={(mo) => onChange({ mo })}
        />
        <div className="row plate-tools">
          <CheckField
            label={t('control')}
            value={entry.isControl}
            onChange={(isControl) => onChange({ isControl })}
          />
          <IconButton icon={Trash2} label={t('removeNamed', { name: title })} onClick={onRemove} />
        </div>
      </div>
      <Points {...props} />
    </div>
  );
}

export function AiaSection({ form }: { form: FormState<ValuationValues> }): ReactElement {
  const t = useMessages(messages);
  const v = useMessages(valuationWords);
  const { series } = form.values;

  /** Strains are usually read together, so a new one starts with the hours of the last. */
  function add(): void {
    const last = series.at(-1);
    const hours = last?.points.map(({ time }) => time) ?? USUAL_HOURS;
    const points = hours.map((time) => ({ time, ppm: '' }));
    const entry = { name: '', mo: last?.mo ?? 'bacteria', isControl: false, points };
    form.set({ series: [...series, entry] });
  }

  return (
    <Section
      title={v('aia')}
      aside={
        <Button icon={Plus} onClick={add}>
          {t('addStrain')}
        </Button>
      }
    >
      {series.length > 0 && <p className="muted small">{t('aiaHint')}</p>}
      {series.map((entry, index) => (
        <SeriesRow
          key={index}
          title={`${v('strain')} ${index + 1}`}
          entry={entry}
          errorAt={(path) => form.errorAt(`biostimulationTests.AIA.${index}.${path}`)}
          onChange={(changes) => form.set({ series: changed(series, index, changes) })}
          onRemove={() => form.set({ series: series.toSpliced(index, 1) })}
        />
      ))}
    </Section>
  );
}
