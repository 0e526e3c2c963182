import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { cancelSample } from '../../../src/contract/sampling/sample-changes';
import { FormDialog, useKeptForm, useSaveRecord } from '../../../src/runtime';
import { TextArea } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

export function CancelDialog(props: { sample: Sample; onClose: () => void }): ReactElement {
  const { sample, onClose } = props;
  const t = useMessages(messages);
  const save = useSaveRecord('sample', sample._id);
  const form = useKeptForm({
    keptAs: ['cancel-reason', sample._id],
    initial: { sampleId: sample._id, reason: '' },
    struct: cancelSample.request,
    guarded: false,
    onSubmit: (input) => save(cancelSample, input, { done: t('cancelled') }).then(onClose),
  });
  return (
    <FormDialog
      title={t('cancelSample')}
      danger
      submitLabel={t('cancelSample')}
      form={form}
      onClose={onClose}
    >
      <p>{t(sample.container ? 'cancelWithKitText' : 'cancelText')}</p>
      <TextArea {...form.field('reason')} label={t('reason')} />
    </FormDialog>
  );
}
