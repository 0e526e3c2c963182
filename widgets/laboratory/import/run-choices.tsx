/** The questions that an instrument's file may leave open. */
import type { ReactElement } from 'react';
import { hasRepeats } from '../../../src/contract/toolkit';
import { common } from '../../../src/i18n/common';
import { ShortList } from '../../../src/parts/files/short-list';
import { CheckField, ComboField, optionsOf, SelectField, TextField } from '../../../src/ui/fields';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useSampleOptions } from '../use-sample-options';
import { messages } from './messages';
import { INTERNAL, quantityIn, UNUSED, type RunChoices, type RunPlan } from './run-plan';
import type { Sources } from './sources';

export interface ChoiceProps {
  plan: RunPlan;
  sources: Sources;
  choices: RunChoices;
  onChange: (changes: Partial<RunChoices>) => void;
}

export function AssayChoices({
  plan: { assays },
  sources,
  choices,
  onChange,
}: ChoiceProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const options = [
    ...optionsOf([...new Set(sources.organisms.map(({ name }) => name))], String),
    { value: INTERNAL, label: t('internalControl') },
    { value: UNUSED, label: t('leaveOut') },
  ];
  const isShared = (organism: string): boolean =>
    organism !== '' &&
    hasRepeats(assays.flatMap((one) => (one.organism === organism ? organism : [])));
  return (
    <section className="stack tight">
      <h3>{t('assays')}</h3>
      <p className="muted small">{t('runAssaysHint')}</p>
      <div className="columns">
        {assays.map(({ name, chosen, organism, kept, usesKeptCurve }) => (
          <div key={name} className="stack tight">
            <SelectField
              label={name || t('unnamedAssay')}
              options={options}
              value={chosen}
              error={isShared(organism) ? t('sharedOrganism') : undefined}
              onChange={(value) => onChange({ assays: { ...choices.assays, [name]: value } })}
            />
            {kept && (
              <CheckField
                label={t('useKeptCurve', { run: kept.run, date: format.date(kept.keptAt) })}
                value={usesKeptCurve}
                onChange={(uses) => {
                  const others = choices.uncurved.filter((other) => other !== name);
                  onChange({ uncurved: uses ? others : [...others, name] });
                }}
              />
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

export function StandardChoices({
  plan,
  choices: { quantities },
  onChange,
}: ChoiceProps): ReactElement | null {
  const t = useMessages(messages);
  const c = useMessages(common);
  if (plan.unknownStandards.length === 0) return null;
  return (
    <section className="stack tight">
      <h3>{t('standards')}</h3>
      <div className="file-columns">
        {plan.unknownStandards.map((key) => (
          <TextField
            key={key}
            label={key}
            autoComplete="off"
            value={quantities[key] ?? ''}
            error={
              quantities[key] && !quantityIn(quantities[key]) ? c('fault.not_a_number') : undefined
            }
            onChange={(typed) => onChange({ quantities: { ...quantities, [key]: typed } })}
          />
        ))}
      </div>
    </section>
  );
}

export function SampleChoices({ plan, sources, choices, onChange }: ChoiceProps): ReactElement {
  const t = useMessages(messages);
  const options = useSampleOptions(sources.runs.samples);
  const { members, layout } = plan;
  const matched = members.filter(({ sampleId }) => sampleId);
  const inOrder = members.toSorted((a, b) => Number(a.wasFound) - Number(b.wasFound));
  const isShared = (id: string | null): boolean =>
    matched.filter(({ sampleId }) => sampleId === id).length > 1;
  return (
    <section className="stack tight">
      <h3>{t('matched', { matched: matched.length, total: members.length })}</h3>
      {!layout && (
        <ShortList items={inOrder} length={6} className="divided">
          {({ name, sampleId }) => (
            <li key={name} className="columns">
              <strong>{name}</strong>
              <ComboField
                hideLabel
                label={t('sampleFor', { id: name })}
                placeholder={t('chooseSample')}
                options={options}
                value={sampleId ?? ''}
                hint={sampleId ? undefined : t('matchLater')}
                error={isShared(sampleId) ? t('sharedSample') : undefined}
                onChange={(chosen) => onChange({ samples: { ...choices.samples, [name]: chosen } })}
              />
            </li>
          )}
        </ShortList>
      )}
    </section>
  );
}
