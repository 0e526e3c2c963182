import type { ReactElement } from 'react';
import { saveSoilRanges } from '../../../src/contract/laboratory/catalogue';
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
import { Form, useAccess, useForm, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { NumberField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';
import { changed } from '../rows';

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
  const form = useForm({
    initial: () => ({
      rows: ranges.map(({ test, low, high }) => ({
        test,
        low: numberToTyped(low),
        high: numberToTyped(high),
      })),
    }),
    struct: saveSoilRanges.request,
    toInput: ({ rows }) => ({
      laboratoryId,
      ...recordOf(SOIL_TESTS, (test) => {
        const row = rows.find((candidate) => candidate.test === test);
        return row && { low: row.low, high: row.high };
      }),
    }),
    async onSubmit(input) {
      await send(saveSoilRanges, input);
      notify('good', c('saved'));
    },
  });
  const { rows } = form.values;

  return (
    <Section title={t('soilRanges')}>
      <Form form={form}>
        <p className="muted small">{t('rangesHint')}</p>
        {rows.map((row, index) => (
          <fieldset key={row.test} disabled={!mayEdit}>
            <legend>
              <strong>
                {[r(`test.${row.test}`), SOIL_TEST_LIMITS[row.test].unit]
                  .filter(Boolean)
                  .join(', ')}
              </strong>
            </legend>
            <div className="columns pair">
              {(['low', 'high'] as const).map((end) => (
                <NumberField
                  key={end}
                  label={t(end)}
                  value={row[end]}
                  error={form.errorAt(`${row.test}.${end}`)}
                  onChange={(text) => form.set({ rows: changed(rows, index, { [end]: text }) })}
                />
              ))}
            </div>
          </fieldset>
        ))}
        {mayEdit && (
          <Button type="submit" busy={form.busy}>
            {t('saveRanges')}
          </Button>
        )}
      </Form>
    </Section>
  );
}
