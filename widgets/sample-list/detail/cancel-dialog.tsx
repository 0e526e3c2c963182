import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sample';
import { cancelSample } from '../../../src/contract/sample-changes';
import { SubmitActions } from '../../../src/parts/samples/submit-actions';
import { Form, useForm, useRuntime, useSend } from '../../../src/runtime';
import { Dialog } from '../../../src/ui/dialog';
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
  const form = useForm({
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
    <Dialog title={t('cancelSample')} onClose={onClose}>
      <Form form={form}>
        <p>{t(sample.container ? 'cancelWithKitText' : 'cancelText')}</p>
        <TextArea {...form.field('reason')} label={t('reason')} />
        <SubmitActions danger label={t('cancelSample')} busy={form.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
