import { useState, type ReactElement, type ReactNode } from 'react';
import { publishResult, saveMeasurement, type Organism } from '../../src/contract/laboratory';
import type { Measurement } from '../../src/contract/measurement';
import type { Sample } from '../../src/contract/sample';
import { SOIL_TEST_LIMITS, SOIL_TESTS } from '../../src/domain/results';
import { resultWords } from '../../src/i18n/results';
import { Form, useAccess, useAction, useForm, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { NumberField, TextArea, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Section } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { inputOf, pathOf, valuesOf, type OrganismEntry } from './measurement-values';
import { messages } from './messages';
import { OrganismRow } from './organism-row';

interface MeasurementFormProps {
  sample: Sample;
  saved: Measurement | null;
  catalogue: readonly Organism[];
  /** Shown above the fields. */
  children: ReactNode;
}

export function MeasurementForm({
  sample,
  saved,
  catalogue,
  children,
}: MeasurementFormProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const notify = useNotify();
  const send = useSend();
  const mayPublish = useAccess().can('manageLab');
  const [confirming, setConfirming] = useState(false);
  const form = useForm({
    initial: () => valuesOf(catalogue, saved),
    struct: saveMeasurement.request,
    toInput: (values) => inputOf(sample._id, values, saved),
    async onSubmit(input, choice) {
      await send(saveMeasurement, input);
      if (choice === 'publish') setConfirming(true);
      else notify('good', t('draftSaved'));
    },
  });
  const publish = useAction(async () => {
    await send(publishResult, { sampleId: sample._id, stage: 'measure' }).finally(() =>
      setConfirming(false),
    );
    notify('good', t('published'));
  });

  const { organisms } = form.values;
  const changeEach = (
    applies: (entry: OrganismEntry) => boolean,
    changes: Partial<OrganismEntry>,
  ): void =>
    form.set({
      organisms: organisms.map((entry) => (applies(entry) ? { ...entry, ...changes } : entry)),
    });

  return (
    <Form form={form} page="wide">
      {children}
      <Section title={r('soil')}>
        <div className="columns pair">
          {SOIL_TESTS.map((test) => (
            <NumberField
              key={test}
              {...form.field(test, `pCTests.${test}`)}
              label={[r(`test.${test}`), SOIL_TEST_LIMITS[test].unit].filter(Boolean).join(', ')}
            />
          ))}
          <TextField {...form.field('texture', 'pCTests.texture')} label={r('texture')} />
        </div>
      </Section>
      <Section title={t('organisms')}>
        <p className="muted small">{t('organismsHint')}</p>
        <ul className="divided">
          {organisms.map((entry) => (
            <OrganismRow
              key={entry.name}
              entry={entry}
              errorAt={(field) => form.errorAt(`${pathOf(organisms, entry)}.${field}`)}
              onChange={(changes) => changeEach((other) => other === entry, changes)}
            />
          ))}
        </ul>
        <Button
          onClick={() => changeEach(({ outcome }) => outcome === 'untested', { outcome: 'absent' })}
        >
          {t('restAbsent')}
        </Button>
        <TextArea {...form.field('comment')} label={t('comment')} optional />
      </Section>
      <ActionBar>
        <Button type="submit" variant={mayPublish ? 'plain' : 'primary'} busy={form.busy}>
          {t('saveDraft')}
        </Button>
        {mayPublish && (
          <Button variant="primary" onClick={() => form.submit('publish')}>
            {t('publish')}
          </Button>
        )}
      </ActionBar>
      {confirming && (
        <ConfirmDialog
          title={t('publishTitle')}
          confirmLabel={t('publish')}
          busy={publish.busy}
          onConfirm={publish.run}
          onClose={() => setConfirming(false)}
        >
          {t('publishText', { client: sample.client.companyName })}
        </ConfirmDialog>
      )}
    </Form>
  );
}
