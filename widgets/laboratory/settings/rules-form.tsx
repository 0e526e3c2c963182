import type { ReactElement } from 'react';
import { saveLabSettings, type LabSettings } from '../../../src/contract/laboratory/settings';
import { numberToTyped } from '../../../src/domain/numbers';
import { recordOf } from '../../../src/domain/records';
import { Form, useKeptForm, useRevision, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { CheckField, NumberField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { changed } from '../rows';
import { messages } from './messages';

const LIMITS = ['minEfficiency', 'maxEfficiency', 'minR2', 'minLevels', 'maxSpread'] as const;

export function RulesForm({ settings }: { settings: LabSettings }): ReactElement {
  const t = useMessages(messages);
  const [send, notify] = [useSend(), useNotify()];
  const revision = useRevision(settings.revision);
  const form = useKeptForm({
    keptAs: ['lab-rules', settings.laboratoryId],
    initial: () => ({
      ...recordOf(LIMITS, (limit) => numberToTyped(settings.limits[limit])),
      needsSecondPerson: settings.needsSecondPerson,
      promisedDays: String(settings.promisedDays),
      packages: settings.packages.map((one) => ({
        ...one,
        promisedDays: numberToTyped(one.promisedDays),
      })),
    }),
    revision,
    struct: saveLabSettings.request,
    toInput: (values) => ({
      laboratoryId: settings.laboratoryId,
      revision: revision.base,
      limits: recordOf(LIMITS, (limit) => values[limit]),
      needsSecondPerson: values.needsSecondPerson,
      promisedDays: values.promisedDays,
      packages: values.packages.map(({ _id, promisedDays }) => ({ packageId: _id, promisedDays })),
    }),
    async onSubmit(input) {
      revision.rebase((await send(saveLabSettings, input)).revision);
      notify('good', t('rulesSaved'));
    },
  });
  const { packages } = form.values;

  return (
    <Section title={t('rules')}>
      <Form form={form}>
        <CheckField {...form.field('needsSecondPerson')} label={t('secondPerson')} />
        <h3>{t('flags')}</h3>
        <p className="muted small">{t('flagsHint')}</p>
        <div className="columns">
          {LIMITS.map((limit) => (
            <NumberField key={limit} {...form.field(limit, `limits.${limit}`)} label={t(limit)} />
          ))}
        </div>
        <h3>{t('promises')}</h3>
        <p className="muted small">{t('promisesHint')}</p>
        <div className="columns level">
          <NumberField {...form.field('promisedDays')} label={t('usualPromise')} />
          {packages.map(({ _id, name, distributor, promisedDays }, index) => (
            <NumberField
              key={_id}
              label={`${name} (${distributor})`}
              placeholder={form.values.promisedDays}
              value={promisedDays}
              error={form.errorAt(`packages.${index}.promisedDays`)}
              onChange={(days) =>
                form.set({ packages: changed(packages, index, { promisedDays: days }) })
              }
            />
          ))}
        </div>
        {form.notice}
        <div className="row">
          <Button type="submit" variant="primary" busy={form.busy}>
            {t('saveRules')}
          </Button>
        </div>
      </Form>
    </Section>
  );
}
