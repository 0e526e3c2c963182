import type { ReactElement } from 'react';
import { AGRO_INPUTS, consistentPractices, PRACTICES } from '../../src/domain/crop-cycles';
import { cycleWords } from '../../src/i18n/cycles';
import type { FormState } from '../../src/runtime';
import { CheckField, MultiChoiceField, optionsOf, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';
import type { CycleValues } from './draft';

export function ManagementSection({ form }: { form: FormState<CycleValues> }): ReactElement {
  const t = useMessages(messages);
  const w = useMessages(cycleWords);
  const { agriculturalManagementPractices: practices, inputsOnCrop: inputs } = form.values;
  const setInput = (key: string, value: string | boolean): void =>
    form.set({ inputsOnCrop: { ...inputs, [key]: value } });

  return (
    <>
      <Section title={t('practices')}>
        <MultiChoiceField
          label={t('practices')}
          hideLabel
          options={optionsOf(PRACTICES, (key) => w(`practice.${key}`))}
          value={practices}
          onChange={(chosen) =>
            form.set({ agriculturalManagementPractices: consistentPractices(chosen) })
          }
        />
        {practices.includes('OTHER') && (
          <TextField
            {...form.field('descriptionOtherAgriculturalManagementPractice')}
            label={t('otherPractice')}
            optional
          />
        )}
      </Section>
      <Section title={t('inputs')}>
        <div>
          {AGRO_INPUTS.map((input) => (
            <div key={input}>
              <CheckField
                label={w(`input.${input}`)}
                value={inputs[input] ?? false}
                onChange={(used) => setInput(input, used)}
              />
              {inputs[input] && (
                <TextField
                  label={t('inputDetail', { input: w(`input.${input}`) })}
                  hideLabel
                  placeholder={t('inputHint')}
                  value={inputs[`${input}Description`] ?? ''}
                  error={form.errorAt(`inputsOnCrop.${input}Description`)}
                  onChange={(typed) => setInput(`${input}Description`, typed)}
                />
              )}
            </div>
          ))}
        </div>
      </Section>
    </>
  );
}
