import { useState, type ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { prepareRun, updateRun } from '../../../src/contract/laboratory/runs';
import { numberToTyped } from '../../../src/domain/numbers';
import { matches } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import { ShortList } from '../../../src/parts/files/short-list';
import { FormDialog, useKeptForm, useQuery, useRevision, useSend } from '../../../src/runtime';
import { Notice } from '../../../src/ui/feedback';
import { ComboField, NumberField, SearchField, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { changed } from '../rows';
import { useSampleOptions } from '../use-sample-options';
import { messages } from './messages';
import { PreparationFields, preparationOf, typedPreparation } from './preparation';

const NONE: never[] = [];

/** Corrects which sample each name is, and how they were prepared. */
export function EditDialog({ run, onClose }: { run: Run; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const send = useSend();
  const revision = useRevision(run.revision);
  const [search, setSearch] = useState('');
  const waiting = useSampleOptions(
    useQuery(prepareRun, { laboratoryId: run.laboratoryId }).data?.samples ?? NONE,
  );
  const published = run.members.flatMap(({ sampleId, sample }) =>
    sampleId && sample && !waiting.some(({ value }) => value === sampleId)
      ? { value: sampleId, label: `${sample.name} · ${sample.client}` }
      : [],
  );
  const form = useKeptForm({
    keptAs: ['run', run._id],
    initial: () => ({
      name: run.name,
      ...typedPreparation(run.preparation),
      members: run.members.map(({ name, sampleId, mass, dilution }) => ({
        name,
        sampleId: sampleId ?? '',
        mass: numberToTyped(mass),
        dilution: numberToTyped(dilution),
      })),
    }),
    revision,
    struct: updateRun.request,
    toInput: (values) => ({
      runId: run._id,
      revision: revision.base,
      name: values.name,
      preparation: preparationOf(values),
      members: values.members.map(({ name, sampleId, mass, dilution }) => ({
        name,
        sampleId: sampleId || null,
        mass: mass.trim() || null,
        dilution: dilution.trim() || null,
      })),
    }),
    onSubmit: (input) => send(updateRun, input).then(onClose),
  });
  const { members } = form.values;
  const shown = members
    .map((member, index) => ({ member, index, sample: run.members[index]?.sample }))
    .filter(({ member, sample }) => matches(`${member.name} ${sample?.name ?? ''}`, search))
    .sort((a, b) => Number(Boolean(a.sample)) - Number(Boolean(b.sample)));

  return (
    <FormDialog title={t('edit')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      <PreparationFields form={form} />
      {form.errorAt('members') && <Notice tone="danger">{t('sampleTwice')}</Notice>}
      <SearchField label={c('search')} value={search} onChange={setSearch} />
      <ShortList items={shown} length={8} className="divided">
        {({ member, index }) => {
          const bind = (key: 'sampleId' | 'mass' | 'dilution') => ({
            value: member[key],
            error: form.errorAt(`members.${index}.${key}`),
            onChange: (value: string) =>
              form.set({ members: changed(members, index, { [key]: value }) }),
          });
          return (
            <li key={member.name} className="columns member-row" aria-label={member.name}>
              <ComboField
                {...bind('sampleId')}
                label={member.name}
                options={[...published, ...waiting]}
              />
              <NumberField {...bind('mass')} label={t('mass')} placeholder={form.values.mass} />
              <NumberField
                {...bind('dilution')}
                label={t('dilution')}
                placeholder={form.values.dilution}
              />
            </li>
          );
        }}
      </ShortList>
    </FormDialog>
  );
}
