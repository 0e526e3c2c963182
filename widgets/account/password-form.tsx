import type { ReactElement } from 'react';
import { createFirstAdministrator, setPassword } from '../../src/contract/accounts/passwords';
import { Form, reasonOf, useForm, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface PasswordFormProps {
  token: string;
  /** The link makes a new installation's administrator, who also gives a name and an email. */
  isFirst: boolean;
  onEnd: (outcome: 'done' | 'expired') => void;
}

export function PasswordForm({ token, isFirst, onEnd }: PasswordFormProps): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const call = isFirst ? createFirstAdministrator : setPassword;
  const form = useForm({
    initial: { name: '', lastName: '', email: '', password: '', confirmation: '' },
    // Setting a password takes the same input, less the fields that it does not show.
    struct: call.request as typeof createFirstAdministrator.request,
    toInput: ({ confirmation, ...person }) => person,
    rules: ({ password, confirmation }) => ({
      confirmation: (confirmation === '' || confirmation !== password) && 'mismatch',
    }),
    guarded: false,
    async onSubmit(input) {
      try {
        if (isFirst) await send(createFirstAdministrator, input, undefined, { token });
        else await send(setPassword, { password: input.password }, undefined, { token });
        onEnd('done');
      } catch (error) {
        if (reasonOf(error) !== 'link_expired') throw error;
        onEnd('expired');
      }
    },
  });

  return (
    <Form form={form}>
      <h2>{t(isFirst ? 'firstAdministrator' : 'setPassword')}</h2>
      {isFirst && (
        <>
          <TextField {...form.field('name')} label={t('name')} autoComplete="given-name" />
          <TextField {...form.field('lastName')} label={t('lastName')} autoComplete="family-name" />
          <TextField
            {...form.field('email')}
            label={t('email')}
            type="email"
            autoComplete="username"
          />
        </>
      )}
      <TextField
        {...form.field('password')}
        label={t('newPassword')}
        hint={t('passwordHint')}
        type="password"
        autoComplete="new-password"
      />
      <TextField
        {...form.field('confirmation')}
        label={t('confirmation')}
        type="password"
        autoComplete="new-password"
      />
      <Button type="submit" variant="primary" busy={form.busy}>
        {t(isFirst ? 'createAccount' : 'setPassword')}
      </Button>
    </Form>
  );
}
