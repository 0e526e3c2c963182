import type { ReactElement } from 'react';
import { SOIL_TESTS, type SoilTest } from '../../../src/domain/results';
import { resultWords } from '../../../src/i18n/results';
import type { Bound, FormState } from '../../../src/runtime';
import { TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import type { MeasurementValues, SoilEntry } from './values';

export function SoilSection({ form }: { form: FormState<MeasurementValues> }): ReactElement {
  const r = useMessages(resultWords);

  function field(test: SoilTest, key: keyof SoilEntry): Bound<string> {
    const entry = form.values[test];
    return {
      value: entry[key],
      error: form.errorAt(key === 'value' ? `pCTests.${test}` : `pCTests.details.${test}.${key}`),
      onChange: (text) => form.set({ [test]: { ...entry, [key]: text } }),
    };
  }

  return (
    <Section title={r('soil')}>
      <ul className="entry-rows">
        {SOIL_TESTS.map((test) => (
          <li key={test}>
            <div className="entry-row soil-row" role="group" aria-label={r(`test.${test}`)}>
              <strong className="entry-name">{r(`test.${test}`)}</strong>
              {(['value', 'unit', 'method'] as const).map((key) => (
                <TextField
                  key={key}
                  {...field(test, key)}
                  label={r(`column.${key}`)}
                  data-column={`soil-${key}`}
                  autoComplete={key === 'value' ? 'off' : undefined}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
      <TextField
        {...form.field('texture', 'pCTests.texture')}
        label={r('texture')}
        data-column="soil-value"
      />
    </Section>
  );
}
