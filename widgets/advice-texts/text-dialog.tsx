import { useState, type ReactElement } from 'react';
import {
  createAdviceText,
  updateAdviceText,
  type AdviceText,
} from '../../src/contract/advice/advice-texts';
import { listResultChoices, type Choices } from '../../src/contract/results/attention';
import { newId } from '../../src/domain/ids';
import { STARTER_ORGANISMS } from '../../src/domain/readings/organisms';
import { CropField } from '../../src/parts/crop-field';
import { useTestOptions } from '../../src/parts/results/use-test-options';
import { FormDialog, useKeptForm, useQuery, useRevision, useSend } from '../../src/runtime';
import { SelectField, TextArea, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** The well-known threats, and any other that the distributor's results have. */
function threatsAmong(tests: Choices['tests'] = []): Choices['tests'] {
  const byName = new Map([...tests, ...STARTER_ORGANISMS].map((one) => [one.test, one]));
  return [...byName.values()].filter(({ kind }) => kind === 'threat');
}

export function TextDialog({
  text,
  onClose,
}: {
  text?: AdviceText;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const [_id, setId] = useState(() => text?._id ?? newId());
  const revision = useRevision(text?.revision);
  const options = useTestOptions(
    threatsAmong(useQuery(listResultChoices, {}).data?.tests),
    text?.test,
  );
  const form = useKeptForm({
    keptAs: ['advice-text', text?._id ?? 'new'],
    creates: [_id, setId],
    revision,
    initial: {
      title: text?.title ?? '',
      test: text?.test ?? '',
      crop: text?.crop ?? '',
      text: text?.text ?? '',
    },
    struct: createAdviceText.request,
    toInput: (values) => ({ ...values, _id }),
    async onCorrect(input, { finish }) {
      await send(updateAdviceText, { ...input, _id });
      return finish();
    },
    async onSubmit(input) {
      await (text
        ? send(updateAdviceText, { ...input, _id, revision: revision.base })
        : send(createAdviceText, input));
      onClose();
    },
  });
  return (
    <FormDialog title={t(text ? 'edit' : 'add')} form={form} onClose={onClose}>
      <TextField label={t('title')} {...form.field('title')} />
      <SelectField
        label={t('organism')}
        optional
        placeholder={t('anyOrganism')}
        options={options}
        {...form.field('test')}
      />
      <CropField label={t('crop')} optional {...form.field('crop')} />
      <TextArea label={t('text')} rows={7} {...form.field('text')} />
    </FormDialog>
  );
}
