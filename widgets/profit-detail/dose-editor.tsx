import type { ReactElement } from 'react';
import type { Product } from '../../src/contract/advice/products';
import type { Proposal } from '../../src/contract/advice/proposal';
import { saveDoses } from '../../src/contract/advice/proposal-edits';
import { CURRENCIES } from '../../src/domain/proposals';
import { common } from '../../src/i18n/common';
import { landUnit, treatedLand } from '../../src/i18n/measures';
import { proposalWords } from '../../src/i18n/proposals';
import { totalLines } from '../../src/i18n/proposals/phrases';
import { Form, useCancel, useKeptForm, useRevision, useSaveRecord } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { optionsOf, SelectField } from '../../src/ui/fields';
import { PerLandField } from '../../src/ui/fields/per-land';
import { Plus } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts, Section } from '../../src/ui/layout';
import { SubmitBar } from '../../src/ui/submit-bar';
import { DoseRow } from './dose-row';
import { doseValues, nextEntry, typedTotals } from './dose-values';
import { messages } from './messages';
import { VersionObjective } from './version-terms';

interface DoseEditorProps {
  title: string;
  version: Proposal;
  catalogue: readonly Product[];
  onClose: () => void;
}

export function DoseEditor({ title, version, catalogue, onClose }: DoseEditorProps): ReactElement {
  const t = useMessages(messages);
  const p = useMessages(proposalWords);
  const c = useMessages(common);
  const format = useFormat();
  const save = useSaveRecord('proposal', version._id);
  const revision = useRevision(version.revision);
  const form = useKeptForm({
    keptAs: ['doses', version._id],
    revision,
    initial: () => doseValues(version),
    struct: saveDoses.request,
    toInput: (values) => ({ ...values, profitId: version._id, revision: revision.base }),
    onSubmit: (input) => save(saveDoses, input, { done: t('versionUpdated') }).then(onClose),
  });
  const { cancel, question } = useCancel(form, onClose);
  const { doses } = form.values;
  const [, ...totals] = totalLines(p, format, typedTotals(form.values, catalogue, version.surface));

  return (
    <Form form={form} page="wide">
      <h2 className="page-title">{title}</h2>
      <Section title={p('doses')}>
        {catalogue.length === 0 && <Notice>{t('emptyCatalogue')}</Notice>}
        <ol className="divided">
          {doses.map((entry, index) => (
            <DoseRow
              key={index}
              number={index + 1}
              months={version.cycleLength}
              catalogue={catalogue}
              field={(key) => ({
                value: entry[key],
                error: form.errorAt(`doses.${index}.${key}`),
                onChange: (value) =>
                  form.set({ doses: doses.with(index, { ...entry, [key]: value }) }),
              })}
              onRemove={() => form.set({ doses: doses.filter((other) => other !== entry) })}
            />
          ))}
        </ol>
        <Button
          icon={Plus}
          disabled={catalogue.length === 0}
          onClick={() =>
            form.set({ doses: [...doses, nextEntry(doses.at(-1), version.cycleLength)] })
          }
        >
          {t('addDose')}
        </Button>
      </Section>
      <Section title={p('totals')}>
        <div className="columns pair">
          <PerLandField
            amount="price"
            {...form.field('price')}
            label={p('price', { land: landUnit(format) })}
          />
          <SelectField
            {...form.field('currency')}
            label={t('currency')}
            options={optionsOf<string>(CURRENCIES, String)}
          />
        </div>
        <Facts facts={[[p('surface'), treatedLand(format, version.surface)], ...totals]} />
      </Section>
      {/* The terms are not fields of this form, so merging does not show that they changed. */}
      {form.notice && <VersionObjective version={version} />}
      {form.notice}
      {question}
      <SubmitBar busy={form.busy}>
        <Button onClick={cancel}>{c('cancel')}</Button>
      </SubmitBar>
    </Form>
  );
}
