import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { cancelSample } from '../../../src/contract/sampling/sample-changes';
import { FormDialog, useKeptForm, useRuntime, useSend } from '../../../src/runtime';
import { TextArea } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';

export function CancelDialog(props: { sample: Sample; onClose: () => void }): ReactElement {
  const { sample, onClose } = props;
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const form = useKeptForm({
    keptAs: ['cancel-reason', sample._id],
    initial: { sampleId: sample._id, reason: '' },
    struct: cancelSample.request,
    guarded: false,
    async onSubmit(input) {
      await send(cancelSample, input);
      emit({ type: 'saved', kind: 'sample', id: input.sampleId });
      notify('good', t('cancelled'));
      onClose();
    },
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
