import type { ReactElement } from 'react';
import { requestPasswordLink } from '../../src/contract/passwords';
import { FormDialog, useForm, useSend } from '../../src/runtime';
import { TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

export function ForgotPassword({
  email,
  onClose,
}: {
  email: string;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const form = useForm({
    initial: { email },
    struct: requestPasswordLink.request,
    guarded: false,
    async onSubmit(input) {
      await send(requestPasswordLink, input);
      notify('good', t('linkSent'), 6000);
      onClose();
    },
  });
  return (
    <FormDialog title={t('forgot')} form={form} submitLabel={t('sendLink')} onClose={onClose}>
      <p>{t('forgotText')}</p>
      <TextField {...form.field('email')} label={t('email')} type="email" autoComplete="username" />
    </FormDialog>
  );
}
