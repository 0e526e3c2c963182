import { Suspense, useState, type ReactElement } from 'react';
import { getInstallation } from '../../src/contract/operations/installation';
import { signIn, type Account } from '../../src/contract/accounts/sessions';
import { DEMO_PASSWORD, demoEmail } from '../../src/domain/demo';
import { Form, onDemand, useForm, useQuery, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextField } from '../../src/ui/fields/text';
import { useMessages } from '../../src/ui/language';
import { messages } from './sign-in-messages';

const ForgotPassword = onDemand(() => import('./forgot-password'), 'ForgotPassword');

const DEMO_CHOICES = ['sampler', 'lab', 'owner'] as const;

export function SignIn({
  email,
  onSignedIn,
}: {
  /** To start the form with. */
  email: string;
  onSignedIn: (token: string, account: Account) => void;
}): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const { data: installation } = useQuery(getInstallation, {});
  const [forgotten, setForgotten] = useState(false);
  const form = useForm({
    initial: { email, password: '' },
    struct: signIn.request,
    toInput: (values) => ({ ...values, tokenFirebase: undefined }),
    guarded: false,
    async onSubmit(input) {
      const { token, ...account } = (await send(signIn, input)).user;
      onSignedIn(token, account);
    },
  });

  return (
    <>
      <div className="card section stack tight">
        <Form form={form}>
          <TextField
            {...form.field('email')}
            label={t('email')}
            type="email"
            autoComplete="username"
          />
          <TextField
            {...form.field('password')}
            label={t('password')}
            type="password"
            autoComplete="current-password"
          />
          <Button type="submit" variant="primary" busy={form.busy}>
            {t('signIn')}
          </Button>
        </Form>
        <Button variant="quiet" onClick={() => setForgotten(true)}>
          {t('forgot')}
        </Button>
        <Suspense>
          {forgotten && (
            <ForgotPassword email={form.values.email} onClose={() => setForgotten(false)} />
          )}
        </Suspense>
      </div>
      {installation?.demo && (
        <div className="stack tight">
          <p className="muted small">{t('demoTitle')}</p>
          <div className="chips small">
            {DEMO_CHOICES.map((account) => (
              <button
                key={account}
                type="button"
                className="chip"
                onClick={() => form.set({ email: demoEmail(account), password: DEMO_PASSWORD })}
              >
                {t(`demo.${account}`)}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}
