import type { ReactElement } from 'react';
import { getInstallation } from '../../src/contract/operations/installation';
import { requestPasswordLink } from '../../src/contract/accounts/passwords';
import { FormDialog, useForm, useQuery, useSend } from '../../src/runtime';
import { Dialog } from '../../src/ui/dialog';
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
  if (useQuery(getInstallation, {}).data?.linksByHand) {
    return (
      <Dialog title={t('forgot')} onClose={onClose}>
        <p>{t('noMailText')}</p>
      </Dialog>
    );
  }
  return (
    <FormDialog title={t('forgot')} form={form} submitLabel={t('sendLink')} onClose={onClose}>
      <p>{t('forgotText')}</p>
      <TextField {...form.field('email')} label={t('email')} type="email" autoComplete="username" />
    </FormDialog>
  );
}
