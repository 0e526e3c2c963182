import type { ReactElement } from 'react';
import { baseFor, type InputOf } from '../../../src/contract/toolkit';
import {
  createOrganism,
  updateOrganism,
  type Organism,
} from '../../../src/contract/laboratory/catalogue';
import { numberToTyped } from '../../../src/domain/numbers';
import { ORGANISM_TYPES } from '../../../src/domain/results';
import { common } from '../../../src/i18n/common';
import { resultWords } from '../../../src/i18n/results';
import { FormDialog, useForm, useRevision } from '../../../src/runtime';
import { ChoiceField, optionsOf, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

export type EnteredOrganism = InputOf<typeof createOrganism>;

interface OrganismDialogProps {
  title: string;
  organism?: Organism;
  /** Asks for the range too, which only the catalogue keeps. */
  ranged?: boolean;
  isTaken?: (name: string) => boolean;
  onSave: (organism: EnteredOrganism, base: InputOf<typeof updateOrganism>['base']) => unknown;
  /** Changes an organism that `onSave` has added. */
  onCorrect?: (organism: EnteredOrganism) => Promise<unknown>;
  onClose: () => void;
}

const KINDS = ['threat', 'beneficial'] as const;

export function OrganismDialog(props: OrganismDialogProps): ReactElement {
  const { title, organism, ranged, isTaken, onSave, onCorrect, onClose } = props;
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const c = useMessages(common);
  const revision = useRevision(baseFor(updateOrganism, organism));
  const form = useForm({
    revision,
    initial: {
      name: organism?.name ?? '',
      moType: organism?.moType ?? '',
      kind: organism?.isThreat === false ? 'beneficial' : 'threat',
      harm: organism?.harm ?? '',
      unit: organism?.unit ?? '',
      low: numberToTyped(organism?.low),
      high: numberToTyped(organism?.high),
    },
    struct: createOrganism.request,
    toInput: ({ kind, ...values }) => ({
      ...values,
      isThreat: kind === 'threat',
      // Whoever saves it knows the organism and its laboratory.
      _id: undefined,
      laboratoryId: undefined,
    }),
    rules: ({ name }) => ({ name: isTaken?.(name) && 'repeated' }),
    onCorrect: onCorrect && ((input) => onCorrect(input).then(onClose)),
    async onSubmit(input) {
      await onSave(input, revision.base);
      onClose();
    },
  });
  return (
    <FormDialog
      title={title}
      submitLabel={c(organism ? 'save' : 'add')}
      form={form}
      onClose={onClose}
    >
      <TextField {...form.field('name')} label={r('column.name')} />
      <ChoiceField
        {...form.field('moType')}
        label={r('organismType')}
        options={optionsOf(ORGANISM_TYPES, (type) => r(`type.${type}`))}
      />
      <ChoiceField
        {...form.field('kind')}
        label={t('effect')}
        options={optionsOf(KINDS, (kind) => r(`kind.${kind}`))}
      />
      {form.values.kind === 'threat' && (
        <TextField {...form.field('harm')} label={t('harm')} optional />
      )}
      <TextField {...form.field('unit')} label={r('unit')} hint={t('unitHint')} optional />
      {ranged && (
        <div className="columns pair">
          <TextField {...form.field('low')} label={t('low')} autoComplete="off" optional />
          <TextField {...form.field('high')} label={t('high')} autoComplete="off" optional />
        </div>
      )}
    </FormDialog>
  );
}
