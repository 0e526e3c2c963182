import type { ReactElement } from 'react';
import { saveSoilRanges } from '../../../src/contract/laboratory/catalogue';
import { baseFor } from '../../../src/contract/toolkit';
import { numberToTyped } from '../../../src/domain/numbers';
import { recordOf } from '../../../src/domain/records';
import {
  SOIL_TEST_LIMITS,
  SOIL_TESTS,
  type Range,
  type SoilTest,
} from '../../../src/domain/results';
import { common } from '../../../src/i18n/common';
import { resultWords } from '../../../src/i18n/results';
import { Form, useAccess, useForm, useRevision, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { NumberField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';

interface SoilRangesProps {
  laboratoryId: string;
  ranges: readonly (Range & { test: SoilTest })[];
}

export function SoilRanges({ laboratoryId, ranges }: SoilRangesProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const c = useMessages(common);
  const send = useSend();
  const notify = useNotify();
  const mayEdit = useAccess().can('manageLab');
  const revision = useRevision(baseFor(saveSoilRanges, { soilRanges: [...ranges] }));
  const form = useForm({
    revision,
    initial: () =>
      recordOf(SOIL_TESTS, (test) => {
        const range = ranges.find((candidate) => candidate.test === test);
        return { low: numberToTyped(range?.low), high: numberToTyped(range?.high) };
      }),
    struct: saveSoilRanges.request,
    toInput: (values) => ({ ...values, laboratoryId, base: revision.base }),
    async onSubmit(input) {
      const { soilRanges } = await send(saveSoilRanges, input);
      revision.rebase({ soilRanges });
      notify('good', c('saved'));
    },
  });
  const { values } = form;

  return (
    <Section title={t('soilRanges')}>
      <Form form={form}>
        <p className="muted small">{t('rangesHint')}</p>
        {SOIL_TESTS.map((test) => (
          <fieldset key={test} disabled={!mayEdit}>
            <legend>
              <strong>
                {[r(`test.${test}`), SOIL_TEST_LIMITS[test].unit].filter(Boolean).join(', ')}
              </strong>
            </legend>
            <div className="columns pair">
              {(['low', 'high'] as const).map((end) => (
                <NumberField
                  key={end}
                  label={t(end)}
                  value={values[test][end]}
                  error={form.errorAt(`${test}.${end}`)}
                  onChange={(text) => form.set({ [test]: { ...values[test], [end]: text } })}
                />
              ))}
            </div>
          </fieldset>
        ))}
        {form.notice}
        {mayEdit && (
          <Button type="submit" busy={form.busy}>
            {t('saveRanges')}
          </Button>
        )}
      </Form>
    </Section>
  );
}
