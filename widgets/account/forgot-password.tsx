import type { ReactElement } from 'react';
import { requestPasswordLink } from '../../src/contract/passwords';
import { common } from '../../src/i18n/common';
import { Form, useForm, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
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
  const c = useMessages(common);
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
    <Dialog title={t('forgot')} onClose={onClose}>
      <Form form={form}>
        <p>{t('forgotText')}</p>
        <TextField
          {...form.field('email')}
          label={t('email')}
          type="email"
          autoComplete="username"
        />
        <DialogActions>
          <Button onClick={onClose}>{c('cancel')}</Button>
          <Button type="submit" variant="primary" busy={form.busy}>
            {t('sendLink')}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
