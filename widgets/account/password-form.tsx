import type { ReactElement, ReactNode } from 'react';
import { createFirstAdministrator, setPassword } from '../../src/contract/accounts/passwords';
import { Form, reasonOf, useForm, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export interface Outcome {
  /** False when the link no longer works. */
  isDone: boolean;
  email?: string;
}

interface PasswordFormProps {
  token: string;
  /** A new installation's administrator also gives a name and an email. */
  purpose: keyof typeof WORDING;
  /** The account whose password the link sets, unless it makes one. */
  email: string | null;
  onEnd: (outcome: Outcome) => void;
  children: ReactNode;
}

const WORDING = {
  reset: { title: 'setPassword', action: 'setPassword' },
  invitation: { title: 'acceptInvitation', action: 'choosePassword' },
  'first-administrator': { title: 'firstAdministrator', action: 'createAccount' },
} as const;

export function PasswordForm({
  token,
  purpose,
  email,
  onEnd,
  children,
}: PasswordFormProps): ReactElement {
  const isFirst = purpose === 'first-administrator';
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
        onEnd({ isDone: true, email: email ?? input.email });
      } catch (error) {
        if (reasonOf(error) !== 'link_expired') throw error;
        onEnd({ isDone: false });
      }
    },
  });

  return (
    <Form form={form}>
      <h2>{t(WORDING[purpose].title)}</h2>
      {children}
      {email && (
        <TextField
          label={t('account')}
          value={email}
          onChange={() => undefined}
          readOnly
          autoComplete="username"
        />
      )}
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
        {t(WORDING[purpose].action)}
      </Button>
    </Form>
  );
}
